import { execFileSync } from 'node:child_process';

const ROOT = new URL('../../..', import.meta.url);
const PROGRAM = `
  import { scramble, solve } from 'spinrace';
  const classic = { puzzle: 'topspin' };
  solve(classic, scramble(classic), { budgetMs: 0 });
  const { user, system } = process.cpuUsage();
  const startUpMs = (user + system) / 1000;
  for (const metric of ['spins', 'moves', 'spins', 'moves']) {
    solve(classic, scramble(classic), { metric, budgetMs: 2000 });
  }
  console.log(JSON.stringify({ startUpMs, peakMb: process.resourceUsage().maxRSS / 1024 }));
`;

/** Of the built package in a process of its own, as a user has it: this one also holds a compiler. */
export function measureFootprint(): { startUpMs: number; peakMb: number } {
  const args = ['--input-type=module', '--eval', PROGRAM];
  return JSON.parse(execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' }));
}
