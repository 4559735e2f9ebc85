import { waitOutMidnight } from './midnight';

// Not in a hook, since many test files add their records while they are imported.
await waitOutMidnight();
