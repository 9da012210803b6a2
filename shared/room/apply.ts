import { applyToRace, newRace } from './apply-race.ts';
import { afterOutage } from './apply-recovery.ts';
import type { RoomEvent } from './events.ts';
import { CHAT_HISTORY, MOST_REMEMBERED } from './limits.ts';
import type { Occasion } from './occasions.ts';
import { withRace } from './quick-move.ts';
import { blankScore, scoresWith, withRaceScored } from './scores.ts';
import type { Settings } from './settings.ts';
import type { Person, Player, PlayerId, Race, Room } from './state.ts';

export function newRoom(code: string, occasion: Occasion, settings: Settings, hostId: PlayerId): Room {
  return {
    code,
    occasion,
    phase: 'lobby',
    settings,
    hostId,
    hostAwaySince: 0,
    ownerId: hostId,
    players: [],
    spectators: 0,
    race: null,
    scores: [],
    match: null,
    removed: [],
    chat: [],
    muted: [],
    unsaved: false,
  };
}

/** The only code that changes a room: on the server, in every client, and in recovery. */
export function apply(room: Room, event: RoomEvent): Room {
  switch (event.type) {
    case 'moved':
    case 'solved':
    case 'placed':
    case 'droppedOut':
    case 'hinted':
    case 'closingClockStarted':
      return withRace(room, applyToRace(room.race as Race, event));
    case 'countdownStarted': {
      const entrants = room.players.filter(({ id }) => event.racerIds.includes(id));
      const players = room.players.map((player) => ({ ...player, ready: player.bot !== null }));
      return {
        ...room,
        phase: 'countdown',
        players,
        race: newRace(event.raceId, room.settings, entrants, event.endsAt),
      };
    }
    case 'countdownCancelled':
      return { ...room, phase: 'lobby', race: null };
    case 'raceStarted':
      return { ...room, phase: 'racing', race: applyToRace(room.race as Race, event) };
    case 'raceEnded': {
      const race = { ...(room.race as Race), endsAt: event.at };
      return withRaceScored({ ...room, phase: 'results', race }, race.racers);
    }
    case 'matchStarted':
      return { ...room, match: { racerIds: event.racerIds, winnerId: null } };
    case 'scoresReset':
      return { ...room, match: null, scores: room.scores.map(blankScore) };

    case 'seated': {
      const { person, tab, bot } = event;
      const player: Player = { ...person, ready: bot !== null, connected: true, awaySince: null, tab, bot };
      return renamed(
        { ...room, players: [...room.players, player], scores: scoresWith(room, person) },
        person,
      );
    }
    case 'unseated':
      return { ...room, players: without(room.players, event.playerId) };
    case 'cameBack':
      return withPlayer(room, event.playerId, { connected: true, awaySince: null, tab: event.tab });
    case 'wentAway':
      return withPlayer(room, event.playerId, { connected: false, awaySince: event.at });
    case 'readied':
      return withPlayer(room, event.playerId, { ready: event.ready });
    case 'renamed':
      return renamed(room, event.person);
    case 'hostChanged':
      return { ...room, hostId: event.hostId, ownerId: event.ownerId, hostAwaySince: event.awaySince };
    case 'removed': {
      const chat = room.chat.filter(({ from }) => from.id !== event.person.id);
      return { ...room, chat, removed: [...room.removed, event.person].slice(-MOST_REMEMBERED) };
    }
    case 'readmitted':
      return { ...room, removed: without(room.removed, event.playerId) };
    case 'spectatorsCounted':
      return { ...room, spectators: event.count };

    case 'configured':
      return { ...room, settings: event.settings };
    case 'said':
      return { ...room, chat: [...room.chat, event.message].slice(-CHAT_HISTORY) };
    case 'muted': {
      const others = room.muted.filter((id) => id !== event.playerId);
      return { ...room, muted: event.muted ? [...others, event.playerId].slice(-MOST_REMEMBERED) : others };
    }
    case 'storageChanged':
      return { ...room, unsaved: event.unsaved };
    case 'recovered':
      return afterOutage(room, event.from, event.to);
    default:
      // A later server may send events that this client does not know.
      event satisfies never;
      return room;
  }
}

function withPlayer(room: Room, id: PlayerId, change: Partial<Player>): Room {
  return {
    ...room,
    players: room.players.map((player) => (player.id === id ? { ...player, ...change } : player)),
  };
}

function without<Someone extends Person>(people: readonly Someone[], id: PlayerId): Someone[] {
  return people.filter((person) => person.id !== id);
}

function renamed(room: Room, { id, name }: Person): Room {
  const rename = <Someone extends Person>(person: Someone): Someone =>
    person.id === id ? { ...person, name } : person;
  return {
    ...room,
    players: room.players.map(rename),
    scores: room.scores.map(rename),
    race: room.race && { ...room.race, racers: room.race.racers.map(rename) },
    chat: room.chat.map((message) => ({ ...message, from: rename(message.from) })),
  };
}
