import { Client as Matchmaker } from '@colyseus/sdk';
import type { Race } from '../peers/colyseus-state.ts';
import { type Client, type Contender, inTurn, peer } from './contender.ts';

export const colyseus: Contender = {
  name: 'Colyseus',
  launch: peer('colyseus'),
  openRoom(url, racers, listeners) {
    const matchmaker = new Matchmaker(url);
    let roomId: string | undefined;
    return inTurn(listeners, async (onShown, me): Promise<Client> => {
      const options = { races: me < racers };
      const room = await (roomId
        ? matchmaker.joinById<Race>(roomId, options)
        : matchmaker.create<Race>('race', options));
      roomId = room.roomId;
      room.reconnection.enabled = false;
      room.onStateChange((state) => {
        for (const [racer, { moves }] of state.racers.entries()) onShown(racer, moves);
      });
      return {
        move: (move) => room.send('move', move),
        boards: () => room.state.racers.map(({ position }) => position.toArray()),
        close: () => void room.leave(),
      };
    });
  },
};
