import { auth } from '@mihenk/shared/contracts/auth';
import { expect, test } from 'vitest';
import { createApi } from './create-api';

test.each([undefined, 'everyone', 'toString'])(
  'a route whose permission is %j stops the server from starting',
  (access) => {
    expect(() => createApi([{ contract: auth.me, access, handle: () => ({}) }])).toThrow(
      'GET /auth/me declares no permission',
    );
  },
);
