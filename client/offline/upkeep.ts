import { sendKeptRuns } from './kept-runs.ts';
import { followReleases } from './release.ts';

const EVERY_MS = 60_000;

/** What every page does in the background: it keeps itself for offline use, stays current, and sends kept runs. */
export function startUpkeep(): void {
  const checkRelease = followReleases();

  function catchUp(): void {
    if (document.hidden || !navigator.onLine) return;
    void sendKeptRuns();
    void checkRelease();
  }

  setInterval(catchUp, EVERY_MS);
  addEventListener('online', catchUp);
  document.addEventListener('visibilitychange', catchUp);
  addEventListener('load', () => {
    void sendKeptRuns();
    // A plain-http origin has no service workers, and a private window may refuse one. Both do without.
    navigator.serviceWorker?.register('/service-worker.js').catch(() => {});
  });
}
