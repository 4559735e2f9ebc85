import type { Text } from '../language';

export interface ErrorDefinition extends Text {
  status: 400 | 401 | 403 | 404 | 405 | 409 | 413 | 429 | 431 | 500 | 503 | 507;
}

export type ErrorDefinitions = Record<string, ErrorDefinition>;
