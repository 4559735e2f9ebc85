/** The forms that hold text which the server does not have yet. */
export const unsavedWork = new Set<symbol>();
