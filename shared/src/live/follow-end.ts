interface ScrollBox {
  scrollTop: number;
  readonly scrollHeight: number;
  readonly clientHeight: number;
  addEventListener(type: 'scroll', listener: () => void): void;
  removeEventListener(type: 'scroll', listener: () => void): void;
}

// This workspace is compiled without the DOM's types, since the server runs it too.
declare const ResizeObserver: new (listener: () => void) => {
  observe(box: ScrollBox): void;
  disconnect(): void;
};

const NEAR_THE_END_PX = 40;

/** Keeps a conversation's newest line in view. Whoever has scrolled back to read is left there. */
export class EndFollower {
  private isAtEnd = true;

  /** For the reader's own message, which they want to see wherever they were. */
  resume(): void {
    this.isAtEnd = true;
  }

  /** After every render. Returns what undoes it. */
  follow(box: ScrollBox | null): (() => void) | undefined {
    if (!box) return undefined;
    const toEnd = (): void => {
      if (this.isAtEnd) box.scrollTop = box.scrollHeight;
    };
    const notePlace = (): void => {
      this.isAtEnd = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_THE_END_PX;
    };
    toEnd();
    box.addEventListener('scroll', notePlace);
    // A growing field or a phone's keyboard takes room from it.
    const sizes = new ResizeObserver(toEnd);
    sizes.observe(box);
    return () => {
      box.removeEventListener('scroll', notePlace);
      sizes.disconnect();
    };
  }
}
