import './lobby.css';
import { h } from '../../ui/dom.ts';
import { chatPanel } from '../chat/chat.ts';
import { matchLine, scoreCard } from '../results/scores.ts';
import {
  compose,
  group,
  type Part,
  type Presence,
  type RoomExtras,
  shownIf,
  whenChanged,
} from '../room/context.ts';
import { roomScreen } from '../room/room-screen.ts';
import { hostSettings } from './host-settings.ts';
import { invitation } from './invite.ts';
import { nextRace } from './next-race.ts';
import { endRaceButton, leaveButtons, roomMenu } from './room-menu.ts';
import { roster } from './roster.ts';
import { rememberRole, showAddress } from './visits.ts';
import { lessonButton, warmUp } from './warm-up.ts';

const OVERLAY: RoomExtras = {
  overlay: true,
  lobby: () => group(h('h1', { class: 'visually-hidden' }, 'Waiting for the race')),
};

/** A room with a code: the screen that all rooms share, and around it people, settings, scores and chat. */
export function friendsRoom(presence: Presence, signal: AbortSignal): HTMLElement {
  const { room } = presence;
  const followRole = whenChanged((_role: string) => {
    rememberRole(room);
    showAddress(room);
  });
  const follow = (): void => {
    if (!signal.aborted && !room.closed) followRole(room.role);
  };
  signal.addEventListener('abort', room.on('change', follow));
  follow();
  const isOverlay = new URLSearchParams(location.search).has('overlay');
  return roomScreen(presence, signal, isOverlay ? OVERLAY : extrasFor(presence));
}

function extrasFor(presence: Presence): RoomExtras {
  // One for all stages, so that a half-typed message survives a race.
  const chat = chatPanel(presence);
  const chatCard = (): Part =>
    shownIf(({ settings }) => settings.chat, card('chat-card', h('h2', {}, 'Chat'), chat));
  const people = (): Part => card('people-card', roster(presence), leaveButtons(presence));
  const settings = (): Part =>
    shownIf(({ hostId }) => hostId === presence.me, card('settings-card', hostSettings(presence)));

  return {
    lobby: () =>
      compose(
        'div',
        'page lobby',
        h('h1', { class: 'visually-hidden' }, 'Lobby'),
        compose('div', 'lobby-column', card('invite-card', invitation(presence, 'large')), people()),
        compose(
          'div',
          'lobby-column',
          card('next-card', nextRace(presence), lessonButton()),
          settings(),
          chatCard(),
        ),
        shownIf(
          () => presence.room.role !== 'spectator',
          compose('div', 'lobby-column', card('warm-card', warmUp())),
        ),
      ),
    actions: () => card('next-card', nextRace(presence)),
    aside: () =>
      compose(
        'div',
        'stack',
        card('', scoreCard(presence)),
        settings(),
        card('', invitation(presence, 'small')),
        chatCard(),
        people(),
        lessonButton(),
      ),
    sidelines: () =>
      compose(
        'div',
        'stack tight sidelines',
        endRaceButton(presence, 'small'),
        matchLine(),
        shownIf(({ settings }) => settings.chat, compose('div', '', chat)),
        invitation(presence, 'small'),
      ),
    menu: () => roomMenu(presence),
  };
}

function card(look: string, ...content: (Part | HTMLElement)[]): Part {
  return compose('section', `card stack room-card ${look}`, ...content);
}
