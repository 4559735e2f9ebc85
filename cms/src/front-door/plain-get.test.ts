import { expect, test } from 'vitest';
import { readPlainGet } from './plain-get';

const read = (text) => readPlainGet(Buffer.from(text, 'latin1'));
const withHeader = (line) => `GET / HTTP/1.1\r\nHost: a\r\n${line}\r\n\r\n`;

test('a browser’s request is recognised', () => {
  const request =
    'GET /en/about?utm=1 HTTP/1.1\r\nhost: a\r\nConnection: keep-alive\r\nACCEPT-ENCODING: gzip, br\r\nIf-None-Match: "x"\r\n\r\n';
  expect(read(request)).toEqual({
    path: '/en/about',
    acceptEncoding: ' gzip, br',
    ifNoneMatch: ' "x"',
  });
});

test.each([
  'HEAD / HTTP/1.1\r\nHost: a\r\n\r\n',
  'GET / HTTP/1.0\r\nHost: a\r\n\r\n',
  'GET /%61 HTTP/1.1\r\nHost: a\r\n\r\n',
  'GET / HTTP/1.1\r\nAccept: */*\r\n\r\n',
  'GET / HTTP/1.1\r\nHost: a\r\n',
  'GET / HTTP/1.1\nHost: a\n\n',
  withHeader('A: b').repeat(2),
  `${withHeader('A: b')}\n`,
  withHeader('content-LENGTH: 5'),
  withHeader('Content-Length : 5'),
  withHeader(' Content-Length: 5'),
  withHeader('A: b\rContent-Length: 5'),
  withHeader('A: b\nContent-Length: 5'),
  withHeader('Transfer-Encoding: chunked'),
  withHeader('Connection: keep-alive, close'),
  withHeader('Upgrade: websocket'),
  withHeader(`Cookie: ${'a'.repeat(9000)}`),
])('case %# is left to the HTTP parser', (text) => {
  expect(read(text)).toBeUndefined();
});
