import type { ErrorDefinitions } from './definition';

export const projectErrors = {} as const satisfies ErrorDefinitions;
