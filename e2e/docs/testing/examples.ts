import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../server/cli/testing/programs.ts';

interface Block {
  heading: string;
  code: string;
}

/** A page's code blocks in one language, each with the heading that it stands under. */
export function blocksOf(page: string, language: string): Block[] {
  const sections = readFileSync(join(ROOT, 'docs', page), 'utf8').split(/^##+ /m);
  return sections.flatMap((section) =>
    [...section.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(([, code = '']) => ({
      heading: section.slice(0, section.indexOf('\n')),
      code,
    })),
  );
}

/** The library's examples, each with what its comments say that it prints. */
export const EXAMPLES = blocksOf('library.md', 'js').map(({ heading, code }) => ({
  heading,
  prints: [...code.matchAll(/console\.log.*\/\/ (.*\n)/g)].map(([, line]) => line).join(''),
  nodeArgs: (address: string): string[] => [
    '--input-type=module',
    '--eval',
    code.replaceAll('http://localhost:3000', address),
  ],
}));
