import './daily.css';
import type { Daily } from '#shared/protocol/api';
import { PUZZLE_NAMES } from '#shared/puzzles/catalogue';
import { myName, setMyName } from '../../app/identity.ts';
import { navigate, type Visit } from '../../app/router.ts';
import { setTitle, showError } from '../../app/states.ts';
import { field } from '../../ui/controls.ts';
import { h, setText } from '../../ui/dom.ts';
import { attemptScreen } from './attempt.ts';
import { leaderboard } from './leaderboard.ts';
import { fetchDaily, puzzleCard } from './puzzle-card.ts';
import { formatDay, formatWait } from './words.ts';

/** Today's puzzles with their leaderboards, or the try that is under way. */
export async function dailyScreen({ signal }: Visit): Promise<HTMLElement> {
  setTitle('Daily puzzle');
  const dailies = await Promise.all(PUZZLE_NAMES.map(fetchDaily));
  const running = dailies.find(({ attempt }) => attempt.status === 'running');
  if (running) return attemptScreen(running, signal);

  const name = h('input', { value: myName(), autocomplete: 'nickname', spellcheck: 'false' });
  name.addEventListener('change', () => setMyName(name.value));
  let starting = false;

  async function start(daily: Daily): Promise<void> {
    if (starting) return;
    starting = true;
    try {
      page.replaceWith(await attemptScreen(daily, signal));
    } catch (refusal) {
      starting = false;
      showError(refusal);
    }
  }

  const columns = dailies.map(async (daily) =>
    h(
      'div',
      { class: 'stack' },
      puzzleCard(daily, () => start(daily)),
      await leaderboard(daily),
    ),
  );
  const { day, nextInMs } = dailies[0] as Daily;
  const page = h(
    'div',
    { class: 'page daily' },
    h(
      'div',
      { class: 'page-head' },
      h(
        'div',
        { class: 'stack tight' },
        h('h1', {}, 'Daily puzzle'),
        h(
          'p',
          { class: 'muted' },
          `${formatDay(day)} · `,
          nextPuzzle(nextInMs, () => starting, signal),
        ),
      ),
      dailies.some(({ attempt }) => attempt.status === 'open') && field('Your name', name),
    ),
    h('div', { class: 'columns' }, ...(await Promise.all(columns))),
  );
  return page;
}

/** Counts down to midnight UTC by the server's clock, and then shows the new day. */
function nextPuzzle(inMs: number, isBusy: () => boolean, signal: AbortSignal): HTMLElement {
  const element = h('span', { class: 'numeric' });
  const due = Date.now() + inMs;

  function tick(): void {
    if (signal.aborted) return;
    const left = due - Date.now();
    setText(element, `next in ${formatWait(left)}`);
    if (left > 0) setTimeout(tick, Math.min(left, 1000));
    else if (!isBusy()) setTimeout(() => signal.aborted || navigate('/daily', { replace: true }), 1000);
  }

  tick();
  return element;
}
