import { expect, test } from 'vitest';
import { auth } from './auth';
import { email } from './fields';
import { validate } from './validate';

test.each(['ali@gmaıl.com', 'ınfo@example.com'])('%s is refused, naming the dotless ı', (typed) => {
  expect(() => validate(email, typed)).toThrow(expect.objectContaining({ code: 'dotless_i' }));
});

test('someone whose address was accepted with one can still sign in', () => {
  const sent = { email: 'ınfo@example.com', password: 'Sample-pass-1' };
  expect(validate(auth.login.body, sent)).toEqual(sent);
});
