import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findChromium } from './chromium.ts';

/** Has Playwright fetch its own browser, once, on a machine that has none. */
export default function fetchChromium(): void {
  if (findChromium()) return;
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  execFileSync(process.execPath, [playwright, 'install', '--only-shell', 'chromium'], { stdio: 'inherit' });
}
