export const expected = {};

export const records = [];
