import { defineConfig } from 'vitest/config';
import unit from '../../.config/vitest.config.ts';

/** These tests install from the registry, so `npm test` leaves them out. */
export default defineConfig({
  ...unit,
  test: { ...unit.test, include: ['e2e/package/*.test.ts'], testTimeout: 300_000 },
});
