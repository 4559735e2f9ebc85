import type { ClientDirective } from 'astro';

/**
 * Loads an island when the visitor reaches for it, or for what the directive's selector matches.
 * A button that is pressed meanwhile shows that it waits, and is pressed again once the island
 * says that it is ready. A page that needs the island by itself sends it `island:wanted`.
 */
const intent: ClientDirective = (load, { value }, island) => {
  const waiting = new AbortController();
  let loading = false;
  let pressed: HTMLElement | null | undefined;

  function release(): HTMLElement | null | undefined {
    const button = pressed;
    pressed = null;
    button?.removeAttribute('aria-busy');
    return button;
  }

  function onIntent(event: Event): void {
    const target = event.target as Element;
    if (!(typeof value === 'string' ? target.closest(value) : island.contains(target))) return;

    const button = event.type === 'click' && target.closest('button');
    if (button) {
      event.preventDefault();
      release();
      pressed = button;
      button.setAttribute('aria-busy', 'true');
    }
    if (loading) return;
    loading = true;
    load()
      .then((hydrate) => hydrate())
      .catch(() => {
        loading = false;
        if (release() ?? event.type === 'input')
          document.getElementById('load-failure')?.removeAttribute('hidden');
      });
  }

  for (const type of ['pointerover', 'focusin', 'input', 'click', 'island:wanted']) {
    document.addEventListener(type, onIntent, { capture: true, signal: waiting.signal });
  }
  island.addEventListener('island:ready', () => {
    waiting.abort();
    // Later, because React ignores events while it is still committing.
    setTimeout(() => release()?.click());
  });
};

export default intent;
