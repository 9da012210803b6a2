import type { Routes } from './router.ts';

/** The server answers the same addresses in server/http/pages.ts. What a race can do without loads on demand. */
export const ROUTES: Routes = {
  // '/practice': async (visit) => (await import('../screens/practice/practice.ts')).practiceScreen(visit),
};
