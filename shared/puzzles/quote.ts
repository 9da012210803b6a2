const LONGEST = 60;

/** Shows someone's input inside a message: on one line, short, and with no control characters. */
export function quote(input: unknown): string {
  if (typeof input === 'object' && input !== null) return Array.isArray(input) ? 'a list' : 'an object';
  if (typeof input !== 'string') return String(input);
  const shown = input.length > LONGEST ? `${input.slice(0, LONGEST)}…` : input;
  return `"${shown.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`)}"`;
}
