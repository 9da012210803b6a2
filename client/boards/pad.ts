import type { Move } from '#shared/puzzles/puzzle';
import { actOnPress } from '../input/press.ts';
import { h, setAttribute, type View } from '../ui/dom.ts';
import { icon } from '../ui/icons.ts';
import type { Control } from './toy.ts';

/** More buttons than this would be too narrow for a thumb on a small phone, and take two rows. */
const LONGEST_ROW = 7;

interface PadModel {
  readonly disabled: boolean;
  readonly hint?: Move | null;
  /** The moves to light up. */
  readonly marked: readonly Move[];
}

/** A button for each move. `play` returns whether the move was made. */
export function createPad(controls: readonly Control[], play: (move: Move) => boolean): View<PadModel> {
  const buttons = controls.map((control) => {
    const face = control.icon ? icon(control.icon) : String(control.move);
    const button = h('button', { type: 'button', class: 'button', 'aria-label': control.label }, face);
    if (control.icon && control.look) button.append(control.label);
    actOnPress(button, () => play(control.move), control.repeats);
    return { button, ...control };
  });
  const element = h('div', { class: 'pad' }, ...buttons.map(({ button }) => button));
  const rows = Math.ceil(controls.length / LONGEST_ROW);
  element.style.setProperty('--pad-columns', String(Math.ceil(controls.length / rows)));

  return {
    element,
    update({ disabled, hint, marked }): void {
      for (const { button, move, look } of buttons) {
        setAttribute(button, 'disabled', disabled);
        button.classList.toggle('primary', look === 'primary' || marked.includes(move));
        button.classList.toggle('hinted', move === hint);
      }
    },
  };
}
