import type { ErrorDefinitions } from './definition';

export const chatErrors = {} as const satisfies ErrorDefinitions;
