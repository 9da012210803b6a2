import { defineConfig } from 'vitest/config';
import base from './vitest.config.ts';

/** The tests that start PostgreSQL, Redis and nginx, and every store suite again on PostgreSQL. */
export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ['server/**/*.store.test.ts', 'e2e/cluster/**/*.test.ts'],
    env: { TEST_STORE: 'postgres' },
    fileParallelism: false,
    testTimeout: 300_000,
  },
});
