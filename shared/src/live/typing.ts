import { TYPING_MS } from '../chat';

/** For every keystroke. It calls `tell` just often enough to keep the indicator showing. */
export function whileTyping(tell: () => void): () => void {
  let toldAt = -Infinity;
  return () => {
    if (Date.now() - toldAt < TYPING_MS.repeat) return;
    toldAt = Date.now();
    tell();
  };
}

/** Not with Shift, nor the Enter that confirms a word in an input method. */
export function isSendKey(key: { key: string; shiftKey: boolean; isComposing: boolean }): boolean {
  return key.key === 'Enter' && !key.shiftKey && !key.isComposing;
}
