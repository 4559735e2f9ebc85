import { z } from 'zod';
import { contract } from './contract';

export const openApi = contract({
  method: 'GET',
  path: '/openapi.json',
  summary: 'This description of the API',
  response: z.record(z.string(), z.unknown()),
});
