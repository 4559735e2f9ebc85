/** As a `ref`: scrolls just far enough to show an element that has appeared out of sight. */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
