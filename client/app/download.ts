import { h } from '../ui/dom.ts';

const KEPT_MS = 60_000;

/** Hands `text` to the browser as a file to save. */
export function download(name: string, type: 'text/csv' | 'application/json', text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
