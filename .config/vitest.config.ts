import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: join(import.meta.dirname, '..'),
  ssr: { resolve: { conditions: ['spinrace-source'] } },
  test: {
    include: ['{shared,server,client}/**/*.test.ts', 'e2e/{faults,docs}/**/*.test.ts'],
    setupFiles: ['.config/seed.ts'],
    // Only a test that hangs should reach these, however busy the machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 10 } },
  },
});
