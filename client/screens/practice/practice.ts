import { puzzleOf } from '#shared/puzzles/catalogue';
import type { Mark } from '#shared/records/marks';
import type { RaceRecord } from '#shared/room/record';
// With this page and not after the first solve, by when the network may be gone.
import '../../analysis/debrief.ts';
import type { Visit } from '../../app/router.ts';
import { showError, stateView } from '../../app/states.ts';
import { keysOf } from '../../input/bindings.ts';
import { nameOfKey, readLayout } from '../../input/key-names.ts';
import { bindKeys } from '../../input/keys.ts';
import type { Solo } from '../../offline/solo.ts';
import { hint } from '../../solving/index.ts';
import { button } from '../../ui/controls.ts';
import { h } from '../../ui/dom.ts';
import { icon } from '../../ui/icons.ts';
import { group, type RoomExtras } from '../room/context.ts';
import { roomScreen } from '../room/room-screen.ts';
import { Desk } from './desk.ts';
import { sidebar, toolbar } from './panels.ts';
import { plan } from './plan.ts';
import './practice.css';
import { followsPlan } from './scramble.ts';
import { Times, timeOf } from './times.ts';

const NEXT = { id: 'next', label: 'Next scramble', keys: ['KeyN'] };

const NOTES: Partial<Record<Mark, string>> = {
  hints: 'With hints, so it is left out of your average and your record.',
  selfTimed: 'Self-timed: it is kept on this device, and joins your record when the server can be reached.',
};

export async function practiceScreen({ signal }: Visit): Promise<HTMLElement> {
  const element = h('div', { class: 'practice' });
  const times = new Times();
  const desk = new Desk(times, signal, show);
  const next = (): void => void desk.next().catch(showError);
  const nextButton = (): HTMLElement => button(NEXT.label, next, { look: 'primary large' });
  let shown = new AbortController();

  function show(solo: Solo): void {
    const extras: RoomExtras = {
      lobby: () => group(stateView('empty', 'Practice', 'The clock starts with the scramble.', nextButton())),
      beside: () =>
        toolbar(times, next, () => followsPlan(solo.room.state, plan.get()) || signal.aborted || next()),
      menu: () =>
        h('a', { class: 'button quiet round', href: '/', 'aria-label': 'Leave practice' }, icon('close')),
      actions: () => group(afterwards(desk.lastRun() as RaceRecord, nextButton())),
      aside: () => sidebar(times),
      hint: (position) => desk.hint(position),
      localRecord: (raceId) => desk.selfTimedRecord(raceId),
    };
    shown.abort();
    shown = new AbortController();
    element.replaceChildren(roomScreen(solo, shown.signal, extras));
  }

  signal.addEventListener('abort', () => shown.abort());
  bindKeys(element, [{ ...NEXT, run: next }]);
  await desk.begin();
  // Fetches the solver while there is a network, for the hints and bots that may be wanted without one.
  const { course } = plan.get();
  hint(course, puzzleOf(course).goal).catch(() => {});
  return element;
}

function afterwards(run: RaceRecord, nextButton: HTMLElement): HTMLElement {
  const [key] = keysOf(NEXT);
  const keyName = h('kbd');
  if (key) void readLayout().then((layout) => keyName.append(nameOfKey(key, layout)));
  return h(
    'div',
    { class: 'stack tight center' },
    nextButton,
    key && h('p', { class: 'muted small practice-key' }, 'or press ', keyName),
    ...timeOf(run).marks.map((mark) => NOTES[mark] && h('p', { class: 'notice' }, NOTES[mark])),
  );
}
