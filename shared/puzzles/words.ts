/** The items of a list as people write one: with spaces, commas or semicolons, perhaps in brackets or quotes. */
export function wordsOf(text: string): string[] {
  return text.normalize('NFKC').match(/[^\s,;[\]()"']+/g) ?? [];
}

export function countOf(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
