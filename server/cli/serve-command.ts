import type { Command } from 'commander';
import { serverOptions } from './server-flags.ts';

export function addServeCommand(program: Command): void {
  const serve = program
    .command('serve')
    .description('run the server; this is what happens without a command')
    .action(async (options) => (await import('./serve.ts')).runServe(options));
  for (const option of serverOptions()) serve.addOption(option);

  // `spinrace --port 8080` needs no command, so the first page of help lists these flags too.
  program.addHelpText(
    'after',
    () =>
      `\n${serve
        .helpInformation()
        .replace(/^.*?Options:/s, 'Options of serve:')
        .trimEnd()}`,
  );
}
