import { z } from 'zod';
import { account, confirmed, fullName, language, password, passwordFor } from './account-fields';
import { contract } from './contract';
import { email, line, optional } from './fields';
import { phone } from './phone-field';
import { privacyVersion } from './request-fields';

export const registration = {
  register: contract({
    method: 'POST',
    path: '/auth/register',
    summary: 'Register as a customer, to wait for approval',
    body: z
      .object({
        fullName,
        email,
        password: passwordFor('customer'),
        passwordConfirmation: password,
        phone: optional(phone),
        companyName: optional(line(200)),
        language: language.optional(),
        privacyVersion,
      })
      .superRefine(confirmed),
    response: account,
    status: 201,
  }),
};
