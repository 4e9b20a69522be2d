import { expect, test } from 'vitest';
import { holdsShortfall } from '../src/evaluation/table.js';

test('a recorded shortfall covers only its own target, and only down to its figure', () => {
  const rows = [{ name: 'names', figures: { company: 94.6, person: 90, collateral: 1 } }];
  const asked = ['names company=94.5', 'names company=94.7', 'names org=1', 'other company=1', 'names company'];
  expect(asked.map((shortfall) => holdsShortfall(rows, shortfall))).toEqual([
    'names company',
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
});
