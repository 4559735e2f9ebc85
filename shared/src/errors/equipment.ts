import type { ErrorDefinitions } from './definition';

export const equipmentErrors = {} as const satisfies ErrorDefinitions;
