import { puzzleOf, type Variant } from '#shared/puzzles/catalogue';
import type { Move, Position } from '#shared/puzzles/puzzle';
import { type Binding, BOARD_BINDINGS } from '../input/bindings.ts';
import { bindKeys, isTyping } from '../input/keys.ts';
import { playSound } from '../input/sound.ts';
import { button } from '../ui/controls.ts';
import { h, setAttribute, setText, type View } from '../ui/dom.ts';
import { type BoardModel, createBoard } from './board.ts';
import { toyOf } from './catalogue.ts';
import { moveKeys } from './move-keys.ts';
import { createPad } from './pad.ts';
import { undoings, wayBack } from './way-back.ts';

export interface PlayableModel extends Pick<BoardModel, 'position' | 'marks' | 'hint' | 'disabled'> {
  /** Every move since the scramble, those that undid others included. */
  readonly moves: readonly Move[];
}

export interface PlayableOptions {
  /** Hears of each legal move, which is already shown. The next `update` has the last word. */
  onMove(move: Move): void;
  /** Adds a Hint button. The answer comes as the model's `hint`. */
  onHint?(): void;
}

/** A board with all that it takes to play it: by touch, mouse and keyboard, and by ear. */
export function createPlayable(variant: Variant, { onMove, onHint }: PlayableOptions): View<PlayableModel> {
  const puzzle = puzzleOf(variant);
  const toy = toyOf(variant);
  const board = createBoard(variant, { onMove: attempt });
  const pad = createPad(toy.controls, attempt);
  const note = h('p', { class: 'playable-note', 'aria-hidden': true });
  const speech = h('div', { class: 'visually-hidden', 'aria-live': 'assertive', 'data-speech': true });
  let model: PlayableModel = { position: null, moves: [] };
  let cursor: Move | undefined;
  let refused: Move | undefined;

  const isLive = (): boolean => model.position !== null && !model.disabled;
  const position = (): Position => model.position ?? puzzle.goal;
  const controlOf = (move: Move) => toy.controls.find((control) => control.move === move);
  /** A new element each time, so that the same words are said again. */
  const say = (words: string): void => speech.replaceChildren(h('p', {}, words));

  /** Where the rules limit the moves and the marks are on, the moves that are left. */
  function marked(): Move[] {
    const legal = isLive() && model.marks !== false ? puzzle.legalMoves(position()) : [];
    return legal.length < toy.controls.length ? legal : [];
  }

  function show(): void {
    const { hint } = model;
    const advice =
      hint === null || hint === undefined ? '' : `Hint: ${controlOf(hint)?.label.toLowerCase()}.`;
    const fault = refused === undefined ? undefined : puzzle.whyIllegal(position(), refused);
    board.update({ ...model, cursor, refused });
    pad.update({ disabled: !isLive(), hint, marked: marked() });
    setText(note, fault ?? advice);
    for (const tool of tools) setAttribute(tool.button, 'disabled', !isLive());
  }

  function attempt(move: Move): boolean {
    if (!isLive()) return false;
    const fault = puzzle.whyIllegal(position(), move);
    if (fault === undefined) return playAll([move]);
    refused = move;
    playSound('blocked');
    say(fault);
    show();
    return false;
  }

  function playAll(moves: readonly Move[]): boolean {
    const last = moves.at(-1);
    if (last === undefined) return false;
    for (const move of moves) if (isLive()) play(move);
    playSound(controlOf(last)?.sound ?? 'move');
    if (puzzle.isSolved(position())) say('Solved!');
    else say(moves.length > 1 ? toy.describe(position()) : toy.describePart(position(), last));
    show();
    return true;
  }

  /** Keys can come faster than frames, so each move is judged by the one before it, not by the last `update`. */
  function play(move: Move): void {
    const next = puzzle.play(position(), move);
    const moves = [...model.moves, move];
    model = { ...model, position: next, moves, hint: null, disabled: puzzle.isSolved(next) };
    refused = undefined;
    onMove(move);
  }

  function point(move: Move): void {
    cursor = move;
    say(toy.describePart(position(), move));
    show();
  }

  function readBoard(): void {
    const open = marked().map((move) => controlOf(move)?.label.toLowerCase());
    say(`${toy.describe(position())}${open.length > 0 ? ` You can ${open.join(' or ')}.` : ''}`);
  }

  const { undo, restart, hint, read } = BOARD_BINDINGS;
  const tools = [
    tool(undo, () => playAll(undoings(puzzle, model.moves).slice(0, 1)), { icon: 'undo' }),
    tool(restart, () => playAll(wayBack(puzzle, position(), model.moves)), { icon: 'restart' }),
    ...(onHint ? [tool(hint, onHint, { icon: 'hint' })] : []),
    tool(read, readBoard, { look: 'visually-hidden' }),
  ];
  const toolbar = h('div', { class: 'playable-tools' }, ...tools.map((each) => each.button));
  // As an application, it gets the keys that a screen reader would otherwise keep for itself.
  const element = h(
    'div',
    { class: 'playable', role: 'application', 'aria-label': 'Your board', tabindex: -1 },
    board.element,
    h('div', { class: 'playable-controls' }, note, pad.element, toolbar),
    speech,
  );
  bindKeys(
    element,
    [...moveKeys(toy, attempt, point), ...tools].map((action) => ({ ...action, enabled: isLive })),
  );
  show();

  let faceDown = false;
  return {
    element,
    update(next): void {
      const previous = model;
      model = next;
      if (String(next.position) !== String(previous.position)) refused = undefined;
      show();
      if (next.hint !== previous.hint && next.hint !== null && next.hint !== undefined) say(note.textContent);
      if (faceDown && isLive()) {
        if (!isTyping()) element.focus({ preventScroll: true });
        readBoard();
      }
      faceDown = next.position === null;
    },
  };
}

function tool(
  binding: Binding,
  run: () => void,
  { icon, look = '' }: NonNullable<Parameters<typeof button>[2]>,
): Binding & { run(): void; button: HTMLButtonElement } {
  return { ...binding, run, button: button(binding.label, run, { icon, look: `quiet ${look}` }) };
}
