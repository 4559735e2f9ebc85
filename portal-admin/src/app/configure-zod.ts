import { z } from 'zod';

// The content security policy allows no eval, and reports even Zod's probe for it.
z.config({ jitless: true });
