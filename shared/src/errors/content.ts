import type { ErrorDefinitions } from './definition';

export const contentErrors = {} as const satisfies ErrorDefinitions;
