import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CDLL } from './cdll.ts';

test('a list has just the five methods, and shows no nodes', () => {
  const methods = Object.getOwnPropertyNames(CDLL.prototype).filter((name) => name !== 'constructor');
  expect(methods.sort()).toEqual(['addData', 'decrementHead', 'getData', 'incrementHead', 'swap']);
  const list = new CDLL();
  list.addData('a');
  expect(Object.keys(list)).toEqual([]);
});

test('an empty list cannot be read, and stays empty when its head moves', () => {
  const list = new CDLL();
  list.incrementHead();
  list.decrementHead();
  expect(() => list.getData(0)).toThrow(RangeError);
  expect(() => list.swap(0, 1)).toThrow(RangeError);
});

test.each([0.5, Number.NaN, Infinity])('%d is no index', (index) => {
  const list = new CDLL();
  list.addData('a');
  expect(() => list.getData(index)).toThrow(RangeError);
});

test('any run of calls leaves it as an array would be, with indexes wrapping both ways', () => {
  const call = fc.tuple(fc.constantFrom('add', 'on', 'back', 'swap', 'read'), fc.integer(), fc.integer());
  fc.assert(
    fc.property(fc.array(call, { size: 'medium' }), (calls) => {
      const list = new CDLL<number>();
      const model = [0];
      const wrap = (index) => ((index % model.length) + model.length) % model.length;
      list.addData(0);
      for (const [name, a, b] of calls) {
        if (name === 'add') {
          list.addData(a);
          model.push(a);
        } else if (name === 'on') {
          list.incrementHead();
          model.push(model.shift());
        } else if (name === 'back') {
          list.decrementHead();
          model.unshift(model.pop());
        } else if (name === 'swap') {
          list.swap(a, b);
          [model[wrap(a)], model[wrap(b)]] = [model[wrap(b)], model[wrap(a)]];
        } else expect(list.getData(a)).toBe(model[wrap(a)]);
      }
      expect(model.map((_, index) => list.getData(index))).toEqual(model);
    }),
  );
});
