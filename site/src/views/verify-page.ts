import type { LabelScan, Verification } from '@mihenk/shared/contracts/verify';

// Runs with no interaction, so it counts against the page's script budget. It imports no values,
// which lets Astro put it into the page itself.

const REFUSALS: Record<number, string> = { 404: 'unknown', 429: 'limited' };

function show(state: string): void {
  for (const part of document.querySelectorAll<HTMLElement>('[data-when]'))
    part.classList.toggle('concealed', !part.dataset.when?.includes(state));
}

function spell(day: string): string {
  const locale = document.documentElement.lang === 'tr' ? 'tr' : 'en-GB';
  return new Date(day).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' });
}

function fill(facts: Record<string, string | number | null>): void {
  for (const [name, value] of Object.entries(facts))
    document.getElementById(name)?.replaceChildren(String(value ?? '–'));
}

function describeReport({ state, issuedOn, ...facts }: Verification): void {
  fill({ ...facts, issuedOn: spell(issuedOn) });
  show(state);
}

function describeItem({ state, nextDueDate, equipmentId }: LabelScan): void {
  fill({ nextDueDate: nextDueDate && spell(nextDueDate) });
  const link = document.querySelector<HTMLAnchorElement>('#item');
  if (link) link.pathname += `/${equipmentId}`;
  show(state);
}

/** A file that is dropped anywhere goes to the check, where the browser would open it instead. */
function catchDrops(input: HTMLInputElement): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    input.files = event.dataTransfer?.files ?? null;
    for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
  });
}

async function lookUp(field: HTMLInputElement, code: string): Promise<void> {
  field.value = code;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('[data-language]'))
    link.search = location.search;
  show('checking');
  const response = await fetch(field.dataset.api + encodeURIComponent(code));
  const answer = (await response.json()) as Verification | LabelScan;
  if (!response.ok) return show(REFUSALS[response.status] ?? 'failed');
  if ('equipmentId' in answer) return describeItem(answer);
  describeReport(answer);
  const chooser = document.querySelector<HTMLInputElement>('.file-check input');
  if (chooser) catchDrops(chooser);
}

const field = document.querySelector<HTMLInputElement>('#code');
// The whole link may have been pasted in place of its code.
const code = new URLSearchParams(location.search).get('code')?.split('code=').pop()?.trim();
if (field && code) lookUp(field, code).catch(() => show('failed'));
