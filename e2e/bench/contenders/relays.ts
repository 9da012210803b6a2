import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { io } from 'socket.io-client';
import { WebSocket } from 'ws';
import { type Move, type Position, puzzle, SCRAMBLE } from '../game.ts';
import { type Client, type Contender, inTurn, peer } from './contender.ts';

interface Moved {
  readonly racer: number;
  readonly move: Move;
}

interface Line {
  send(moved: Moved): void;
  close(): void;
}

type Dial = (url: string, room: string, hear: (moved: Moved) => void) => Promise<Line>;

/** A relay holds no state, so each client plays every move on boards of its own. */
function relay(name: string, server: string, dial: Dial): Contender {
  return {
    name,
    launch: peer(server),
    openRoom(url, racers, listeners) {
      const room = randomUUID();
      return inTurn(listeners, async (onShown, me): Promise<Client> => {
        const boards = Array.from({ length: racers }, () => ({ position: SCRAMBLE as Position, moves: 0 }));
        const play = ({ racer, move }: Moved): void => {
          const board = boards[racer] as (typeof boards)[number];
          board.position = puzzle.play(board.position, move);
          onShown(racer, ++board.moves);
        };
        const line = await dial(url, room, play);
        return {
          move(move) {
            line.send({ racer: me, move });
            play({ racer: me, move });
          },
          boards: () => boards.map(({ position }) => position),
          close: line.close,
        };
      });
    },
  };
}

export const bareWs = relay('bare ws', 'ws', async (url, room, hear) => {
  const socket = new WebSocket(`${url}/${room}`);
  await once(socket, 'open');
  socket.on('message', (data) => hear(JSON.parse(data.toString())));
  return { send: (moved) => socket.send(JSON.stringify(moved)), close: () => socket.close() };
});

export const plainSocketIo = relay('plain socket.io', 'socket-io', async (url, room, hear) => {
  const socket = io(url, { auth: { room }, forceNew: true, transports: ['websocket'] });
  await new Promise<void>((resolve, reject) => socket.once('connect', resolve).once('connect_error', reject));
  socket.on('move', hear);
  return { send: (moved) => socket.emit('move', moved, () => {}), close: () => socket.close() };
});
