import { EventEmitter } from 'node:events';
import { HEARTBEAT_MS } from '@mihenk/shared/chat';
import { expect, test, vi } from 'vitest';
import { staffOnline } from '../hub';
import { openStaffStream, tellStaff } from './staff-streams';

vi.mock('../availability', () => ({ isAvailable: async () => true }));
vi.mock('../../account/authorize', () => ({}));

test('someone whose browser stops answering pings stops counting as online', async () => {
  vi.useFakeTimers();
  const http = { get: () => 'text/event-stream', res: new EventEmitter() };
  const body = (await openStaffStream(http, { id: 'session', account: { id: 'ayse' } })).open();

  for (let beat = 0; beat < 10; beat += 1) {
    vi.advanceTimersByTime(HEARTBEAT_MS);
    const [, token] = /"token":"(.+?)"/.exec(String(body.read()));
    tellStaff({ type: 'pulse', token });
  }
  vi.advanceTimersByTime(3 * HEARTBEAT_MS);
  expect(staffOnline.has('ayse')).toBe(true);
  tellStaff({ type: 'pulse', token: 'another' });
  vi.advanceTimersByTime(2 * HEARTBEAT_MS);
  expect(staffOnline.has('ayse')).toBe(false);
});
