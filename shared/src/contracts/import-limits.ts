export const IMPORT_LIMITS = { mb: 20, rows: 50_000, unpackedMb: 200 } as const;

/** An answer lists no more problems or notes than this, and says how many there are. */
export const MAX_LISTED_PROBLEMS = 1000;
export const MAX_PREVIEW_ROWS = 50;
export const MAX_MATCHED_FILES = 1000;
