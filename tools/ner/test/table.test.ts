import { expect, test } from 'vitest';
import { missedTargets } from '../src/evaluation/table.js';

test('a target is missed by a lower recall, a missing one, or more collateral', () => {
  const figures = { person: 97, company: 93.9, collateral: 3.01 };
  const targets = { person: 97, company: 94, org: 90, collateral: 3 };
  expect(missedTargets([{ name: 'names', figures, targets }])).toEqual([
    'names company',
    'names org',
    'names collateral',
  ]);
});
