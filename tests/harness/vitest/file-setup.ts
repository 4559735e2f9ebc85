import { afterAll } from 'vitest';
import { runCleanups } from '../cleanups';
import { waitOutMidnight } from '../midnight';

afterAll(runCleanups);

// Not in a hook, since many test files add their records while they are imported.
await waitOutMidnight();
