import type { PlayerId, Race } from '#shared/room/state';
import { createBoard } from '../../boards/board.ts';
import { toyOf } from '../../boards/catalogue.ts';
import type { RoomState } from '../../session/types.ts';
import { h, setAttribute, type View } from '../../ui/dom.ts';
import { whenChanged } from '../room/context.ts';
import { lane, type Runner } from '../room/lanes.ts';
import { columnsFor } from './grid.ts';

const WIDE_BOX = 1.5;

export interface TilesModel {
  readonly state: RoomState;
  /** The one racer to show, large. */
  readonly enlarged: PlayerId | null;
}

/** Every racer's board, in the order of their seats, as large as the box allows. */
export function tiles(race: Race, me: PlayerId, onPick: (id: PlayerId) => void): View<TilesModel> {
  const views = race.racers.map(({ id }) => tile(race, me, () => onPick(id)));
  const element = h(
    'ul',
    { class: 'tiles plain-list', 'aria-label': 'Boards' },
    ...views.map((view) => view.element),
  );
  const drawing = toyOf(race.settings).layOut(WIDE_BOX);

  new ResizeObserver(([box]) => {
    if (!box?.contentRect.width) return;
    const columns = columnsFor(views.length, box.contentRect, drawing.width / drawing.height);
    element.style.setProperty('--columns', String(columns));
    element.style.setProperty('--tile-width', `${box.contentRect.width / columns}px`);
  }).observe(element);

  const show = whenChanged((state: RoomState, enlarged: PlayerId | null) => {
    element.classList.toggle('single', enlarged !== null);
    state.race?.racers.forEach((racer, index) => {
      const view = views[index] as View<Runner & TilesModel>;
      setAttribute(view.element, 'hidden', enlarged !== null && enlarged !== racer.id);
      if (!view.element.hidden) view.update({ state, racer, enlarged });
    });
  });
  return { element, update: ({ state, enlarged }) => show(state, enlarged) };
}

function tile({ settings }: Race, me: PlayerId, onclick: () => void): View<Runner & TilesModel> {
  const caption = lane('div', me);
  const board = createBoard(settings);
  const zoom = h('button', { type: 'button', class: 'tile-zoom', onclick });
  const show = whenChanged(({ position, name }: Runner['racer'], enlarged: boolean) => {
    board.update({ position, marks: settings.marks });
    setAttribute(zoom, 'aria-label', enlarged ? 'Back to all boards' : `Enlarge ${name}`);
  });
  return {
    element: h('li', { class: 'tile' }, board.element, caption.element, zoom),
    update(model): void {
      caption.update(model);
      show(model.racer, model.enlarged !== null);
    },
  };
}
