const NAMES: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

/** What is printed on each key of this keyboard, by position. */
export type Layout = ReadonlyMap<string, string>;

interface Keyboard {
  getLayoutMap(): Promise<Layout>;
}

/** Only some browsers tell, and only on https. Elsewhere keys go by their names on a US keyboard. */
export async function readLayout(): Promise<Layout> {
  const { keyboard } = navigator as { keyboard?: Keyboard };
  return (await keyboard?.getLayoutMap().catch(() => undefined)) ?? new Map();
}

export function nameOfKey(code: string, layout: Layout): string {
  if (code.startsWith('Digit')) return code.slice('Digit'.length);
  const spelledOut = code.replace(/^Key/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
  return NAMES[code] ?? layout.get(code)?.toUpperCase() ?? spelledOut;
}
