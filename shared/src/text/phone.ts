import { parsePhoneNumberFromString } from 'libphonenumber-js/min';

/** One spelling (E.164) for every way of typing a number, or nothing if it cannot be one. */
export function normalizePhone(typed: string): string | undefined {
  const number = parsePhoneNumberFromString(
    typed
      .normalize('NFKC')
      .replace(/\p{Cf}/gu, '')
      .trim(),
    {
      defaultCountry: 'TR',
      extract: false,
    },
  );
  return number?.isPossible() && !number.ext ? number.number : undefined;
}

/** A stored number as it is typed within Türkiye, so that a search for `0532…` finds it. */
export function dialledAtHome(stored: string | null | undefined): string | undefined {
  return stored?.replace(/^\+90/, '0');
}

/** For reading: `+90 532 123 45 67`. Nationwide 444 numbers are dialled with no prefix. */
export function formatPhone(stored: string): string {
  const number = parsePhoneNumberFromString(stored, 'TR');
  if (!number) return stored;
  const nationwide = /^\+90(444)(\d)(\d{3})$/.exec(number.number);
  return nationwide ? nationwide.slice(1).join(' ') : number.formatInternational();
}
