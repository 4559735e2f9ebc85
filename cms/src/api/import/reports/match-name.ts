import { splitFileName } from '@mihenk/shared/text/file-name';
import { fold } from '@mihenk/shared/text/fold';
import { readDay } from '../../../spreadsheets/read/days';

const MAX_WORDS = 12;

/** From the first word of a name to the last, both included. */
interface Span {
  from: number;
  to: number;
}

function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** A file name cannot hold `/`, so only a break between two digits counts, however it is written. */
function joined(words: string[]): string {
  return words.join(' ').replace(/(?<!\d) | (?!\d)/g, '');
}

/** The form in which a serial or report number is looked for. */
export function numberKey(number: string): string {
  return joined(wordsOf(number));
}

function datesIn(words: string[]): (Span & { day: string })[] {
  return words.flatMap((word, from) => {
    const three = words.slice(from, from + 3);
    const isCompact = /^20\d{6}$|^\d{4}20\d\d$/.test(word);
    const spellings = isCompact
      ? [word.replace(/(....)(..)(..)/, '$1-$2-$3'), word.replace(/(..)(..)(....)/, '$1-$2-$3')]
      : [three.join('-')].filter((text) =>
          /^(19|20)\d\d-\d+-\d+$|^\d\d?-\w+-(19|20)\d\d$/.test(text),
        );
    const day = spellings
      .map((text) => readDay(text, 'UTC'))
      .find((read) => typeof read === 'string');
    return day ? [{ from, to: isCompact ? from : from + 2, day }] : [];
  });
}

const overlaps = (a: Span, b: Span): boolean => a.from <= b.to && b.from <= a.to;
const isInside = (inner: Span, outer: Span): boolean =>
  outer.from <= inner.from && inner.to <= outer.to && inner.to - inner.from < outer.to - outer.from;

/**
 * The known numbers that a file name holds as whole words, and its date if it has just one. A
 * number that is only part of a longer one, or of a date, does not count.
 */
export function matchName(
  fileName: string,
  isKnown: (key: string) => boolean,
): { keys: string[]; date: string | null } {
  const words = wordsOf(splitFileName(fileName).stem.replace(/\(\d{1,2}\)$/, ''));
  const found = words.flatMap((_, from) =>
    words
      .slice(from, from + MAX_WORDS)
      .map((_word, more, some) => ({ from, to: from + more, key: joined(some.slice(0, more + 1)) }))
      .filter(({ key }) => isKnown(key)),
  );
  const allDates = datesIn(words);
  // What looks like a date may be the end of a number, as in "HT-2019-04-05".
  const dates = allDates.filter((date) =>
    found.every((span) => !overlaps(span, date) || isInside(span, date)),
  );
  const numbers = found.filter(
    (span) => ![...found, ...dates].some((outer) => isInside(span, outer)),
  );
  const [date = null, another] = new Set(dates.map(({ day }) => day));
  return { keys: [...new Set(numbers.map(({ key }) => key))], date: another ? null : date };
}
