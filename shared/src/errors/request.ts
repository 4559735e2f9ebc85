import type { ErrorDefinitions } from './definition';

export const requestErrors = {} as const satisfies ErrorDefinitions;
