/** A plant has a dozen "overhead cranes", which only the serial number tells apart. */
export function itemLabel(item: { name: string | null; serialNumber: string | null }): string {
  return [item.name, item.serialNumber].filter(Boolean).join(' · ');
}
