// In order: each browser also claims to be the ones after it, and so does each system.
const BROWSERS = {
  Edge: /Edg(?:A|iOS)?\//,
  Opera: /OPR\//,
  Yandex: /YaBrowser\//,
  'Samsung Internet': /SamsungBrowser\//,
  Firefox: /Firefox\/|FxiOS\//,
  Chrome: /Chrome\/|CriOS\//,
  Safari: /Safari\//,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  macOS: /Mac OS X/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

/** Such as `Chrome · Windows`. A program that is no browser keeps the name it gives itself. */
export function deviceName(userAgent: string): string {
  const names = [BROWSERS, SYSTEMS].flatMap(
    (kinds) => Object.entries(kinds).find(([, mark]) => mark.test(userAgent))?.[0] ?? [],
  );
  return names.join(' · ') || userAgent.slice(0, 60);
}
