// The server checks each move and changes a schema, which Colyseus patches to all at its default rate of 50 ms.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Client, defineRoom, defineServer, Room } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { type Move, puzzle, SCRAMBLE } from '../game.ts';
import { Race, Racer } from './colyseus-state.ts';

class RaceRoom extends Room {
  override state = new Race();

  override messages = {
    move(client: Client, move: Move): void {
      const racer: Racer | undefined = client.userData;
      const before = racer?.position.toArray();
      if (!racer || !before || puzzle.isSolved(before) || puzzle.whyIllegal(before, move)) return;
      puzzle.play(before, move).forEach((token, slot) => {
        if (token !== before[slot]) racer.position[slot] = token;
      });
      racer.moves++;
    },
  };

  override onJoin(client: Client, { races }: { races: boolean }): void {
    if (!races) return;
    const racer = new Racer({ moves: 0 });
    racer.position.push(...SCRAMBLE);
    client.userData = racer;
    this.state.racers.push(racer);
  }
}

const http = createServer();
await defineServer({
  transport: new WebSocketTransport({ server: http }),
  rooms: { race: defineRoom(RaceRoom) },
  greet: false,
}).listen(0, '127.0.0.1');
console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}`);
