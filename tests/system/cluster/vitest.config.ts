import { defineConfig } from 'vitest/config';
import { WITH_A_PRODUCT } from '../../../vitest.config';

export default defineConfig({
  test: { ...WITH_A_PRODUCT, maxWorkers: 2, include: ['tests/system/cluster/**/*.test.ts'] },
});
