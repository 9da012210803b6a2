import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { run, serve } from './testing/programs.ts';

test('--version prints the package’s', async () => {
  expect(await run('spinrace', ['--version'])).toEqual({
    stdout: `${manifest.version}\n`,
    stderr: '',
    status: 0,
  });
});

test('--help shows the commands, the server’s flags and examples', async () => {
  const { stdout, status } = await run('spinrace', ['--help']);
  expect(stdout).toMatch(/serve.*solve.*scramble.*--port.*3000.*SPINRACE_PUBLIC_URL.*Examples:/s);
  expect(status).toBe(0);
});

test.each([
  [['--prot', '1'], "unknown option '--prot'. (Did you mean --port?)"],
  [['slove'], "unknown command 'slove'. (Did you mean solve?)"],
  [['serve', '--port'], "option '--port <n>' argument missing. See spinrace --help."],
  [['--port', '65536'], '--port (or PORT) must be a whole number from 0 to 65535, not "65536".'],
  [['--port', ''], '--port (or PORT) must be a whole number from 0 to 65535, not "".'],
  [
    ['--trust-proxy', 'true'],
    '--trust-proxy (or SPINRACE_TRUST_PROXY) must be a whole number of at least 0, not "true".',
  ],
  [['--data', ' '], '--data (or SPINRACE_DATA) must not be empty.'],
  [
    ['--log-level', 'loud'],
    '--log-level (or SPINRACE_LOG_LEVEL) must be debug, info, warn, error or silent, not "loud".',
  ],
])('%j is bad usage', async (args, message) => {
  expect(await run('spinrace', args)).toEqual({ stdout: '', stderr: `spinrace: ${message}\n`, status: 2 });
});

test.each([
  ['SPINRACE_PUBLIC_URL', 'spinrace.test'],
  ['SPINRACE_MAX_PER_ADDRESS', '-1'],
  ['SPINRACE_KEEP_DAYS', '0'],
  ['DATABASE_URL', 'mysql://red:secret@127.0.0.1/races'],
  ['REDIS_URL', 'redis://red:secret@127.0.0.1:port'],
])('%s=%s is refused by name, with no password shown', async (variable, value) => {
  const { stderr, status } = await serve([], { [variable]: value }).ended;
  expect(stderr).toMatch(new RegExp(`^spinrace: .*${variable}.*\n$`));
  expect(stderr).not.toContain('secret');
  expect(status).toBe(2);
});

test.each([[['------/']], [['--json', '-/-']], [['-', '-', '/']], [['--', '--/']], [['---']], [['--']]])(
  'solve %j reads a position, not a flag',
  async (args) => {
    expect(await run('spinrace', ['solve', ...args])).toMatchObject({ stderr: '', status: 0 });
  },
);
