/** The items of a list as people write one: with spaces, commas or semicolons, perhaps in brackets or quotes. */
export function wordsOf(text: string): string[] {
  return text.normalize('NFKC').match(/[^\s,;[\]()"']+/g) ?? [];
}
