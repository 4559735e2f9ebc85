/** For a numbered table. Any other id gives 0, which no row has; PostgreSQL would fail on it. */
export function rowNumber(id: unknown): number {
  return /^[1-9]\d{0,8}$/.test(String(id)) ? Number(id) : 0;
}
