import { expect, test } from 'vitest';
import { readS3Settings } from './settings';

const KEY = { AWS_ACCESS_KEY_ID: 'id', AWS_SECRET_ACCESS_KEY: 'secret' };
const LOCAL = { AWS_ENDPOINT_URL: 'http://127.0.0.1:8333' };

test.each([
  ['s3://firm', { AWS_REGION: 'eu-central-1' }, { endpoint: undefined, region: 'eu-central-1' }],
  ['s3://firm/a/b/', LOCAL, { endpoint: LOCAL.AWS_ENDPOINT_URL, prefix: 'a/b/' }],
  ['https://s3.example.com:9000/firm', LOCAL, { endpoint: 'https://s3.example.com:9000' }],
  [
    'http://s3.example.com/firm/live',
    { AWS_REGION: ' ' },
    { prefix: 'live/', region: 'us-east-1' },
  ],
])('%s names its bucket', (url, env, expected) => {
  expect(readS3Settings(url, { ...KEY, ...env })).toMatchObject({
    bucket: 'firm',
    prefix: '',
    ...expected,
  });
});

test.each([
  ['https://s3.example.com', KEY, 'must be s3://bucket'],
  ['s3://firm/a b', KEY, 'must be s3://bucket'],
  ['s3://firm?region=x', KEY, 'must be s3://bucket'],
  ['https://id:secret@s3.example.com/firm', KEY, 'must hold no key'],
  ['s3://firm', { ...KEY, AWS_ENDPOINT_URL: 'localhost:8333' }, 'AWS_ENDPOINT_URL must'],
  ['s3://firm', {}, 'needs both'],
  ['s3://firm', { AWS_ACCESS_KEY_ID: 'id', AWS_PROFILE: 'firm' }, 'needs both'],
])('%s with %j is refused', (url, env, reason) => {
  expect(() => readS3Settings(url, env)).toThrow(reason);
});

test('credentials are left to the SDK only where the operator names their source', () => {
  expect(readS3Settings('s3://firm', { AWS_PROFILE: 'firm' }).credentials).toBeUndefined();
});
