import { BOARD_BINDINGS } from '../input/bindings.ts';
import type { KeyAction } from '../input/keys.ts';
import { button } from '../ui/controls.ts';
import { h, setAttribute, type View } from '../ui/dom.ts';

const LOOKS = {
  undo: { look: 'quiet', icon: 'undo' },
  restart: { look: 'quiet', icon: 'restart' },
  hint: { look: 'quiet', icon: 'hint' },
  read: { look: 'quiet visually-hidden' },
} as const;

type Tool = keyof typeof LOOKS;

/** A button and a key for each tool that is given something to do. Its model is whether they are disabled. */
export function createTools(jobs: Partial<Record<Tool, () => void>>): View<boolean> & { keys: KeyAction[] } {
  const tools = (Object.keys(LOOKS) as Tool[]).flatMap((tool) => {
    const run = jobs[tool];
    return run ? [{ ...BOARD_BINDINGS[tool], ...LOOKS[tool], run }] : [];
  });
  const buttons = tools.map((tool) => button(tool.label, tool.run, tool));
  return {
    element: h('div', { class: 'playable-tools' }, ...buttons),
    keys: tools,
    update(disabled): void {
      for (const each of buttons) setAttribute(each, 'disabled', disabled);
    },
  };
}
