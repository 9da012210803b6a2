import { type SchemaType, schema } from '@colyseus/schema';

export const Racer = schema({ position: ['uint8'], moves: 'uint16' }, 'Racer');
export const Race = schema({ racers: [Racer] }, 'Race');

export type Racer = SchemaType<typeof Racer>;
export type Race = SchemaType<typeof Race>;
