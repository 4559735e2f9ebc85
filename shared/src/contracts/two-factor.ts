import { z } from 'zod';
import { currentUser, password } from './account-fields';
import { contract } from './contract';

// Authenticator apps show `123 456`, and people paste it so.
const token = z
  .string({ error: (issue) => (issue.input === undefined ? 'code_required' : undefined) })
  .overwrite((typed) => typed.replace(/\s/g, ''))
  .min(1, 'code_required')
  .max(6);

/** Within 10 minutes of sign-in nothing is needed; later the answer is `password_needed`. */
const freshProof = z.object({ password: password.optional() });
const recoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });

export const twoFactor = {
  setup: contract({
    method: 'POST',
    path: '/auth/2fa/setup',
    summary: 'Make a new secret, which takes effect once a code from it is accepted',
    body: freshProof,
    response: z.object({ qr: z.string(), base32: z.string() }),
  }),
  enable: contract({
    method: 'POST',
    path: '/auth/2fa/enable',
    summary: 'Turn the second factor on. The recovery codes are shown this once',
    body: z.object({ token }),
    response: recoveryCodes,
  }),
  disable: contract({
    method: 'POST',
    path: '/auth/2fa/disable',
    summary: 'Turn the second factor off',
    body: freshProof,
  }),
  verify: contract({
    method: 'POST',
    path: '/auth/2fa/verify',
    summary: 'Finish signing in, with a code or a recovery code',
    body: z
      .object({
        token: token.optional(),
        recoveryCode: z.string().trim().min(1, 'code_required').max(40).optional(),
      })
      .refine((body) => body.token ?? body.recoveryCode, {
        error: 'code_required',
        path: ['token'],
      }),
    response: z.object({ user: currentUser }),
  }),
  countRecoveryCodes: contract({
    method: 'GET',
    path: '/auth/2fa/recovery-codes',
    summary: 'How many recovery codes are unused',
    response: z.object({ remaining: z.int() }),
  }),
  renewRecoveryCodes: contract({
    method: 'POST',
    path: '/auth/2fa/recovery-codes',
    summary: 'Replace all recovery codes',
    body: freshProof,
    response: recoveryCodes,
  }),
};
