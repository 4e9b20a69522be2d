import { createHash } from 'node:crypto';
import { readTextFile, type Range } from '@sumikeshi/text';

export interface Entity extends Range {
  /** `person`, `company`, `org`, `place`, or `other` for what may be hidden or not. */
  readonly type: string;
}

export interface Example {
  readonly text: string;
  readonly entities: readonly Entity[];
}

const TYPES = ['person', 'company', 'org', 'place', 'other'];

function isEntityOf(text: string, entity: Partial<Entity> | null): boolean {
  const { start = NaN, end = NaN, type } = entity ?? {};
  const isTyped = TYPES.includes(type ?? '') && Number.isInteger(start) && Number.isInteger(end);
  return isTyped && start >= 0 && start <= end && end <= text.length;
}

function parseExample(line: string): Example | undefined {
  try {
    const { text, entities = [] } = JSON.parse(line) as Partial<Example>;
    if (typeof text !== 'string' || !entities.every((entity) => isEntityOf(text, entity))) return undefined;
    return { text, entities };
  } catch {
    return undefined;
  }
}

/** Reads a JSONL file of `{text, entities: [{start, end, type}]}`. */
export function readCorpus(path: string): Example[] {
  const lines = readTextFile(path).split('\n');
  // An empty corpus would meet any target for collateral.
  if (lines.every((line) => line.trim() === '')) throw new Error(`${path} is empty`);
  return lines.flatMap((line, index) => {
    if (line.trim() === '') return [];
    const example = parseExample(line);
    if (example === undefined)
      throw new Error(`${path}:${index + 1}: not a {text, entities} object with known types and sound offsets`);
    return example;
  });
}

export type Split<T> = Record<'kept' | 'heldBack', T[]>;

const NEIGHBOURS = 25;
const ONE_IN = 8;

/**
 * Splits off an eighth to choose settings on. Lines go in blocks, because neighbours come from one article and share
 * their names.
 */
export function holdBack(examples: readonly Example[]): Split<Example> {
  const isHeldBack = (index: number): boolean =>
    createHash('sha256')
      .update(String(Math.floor(index / NEIGHBOURS)))
      .digest()[0]! %
      ONE_IN ===
    0;
  return {
    kept: examples.filter((_, index) => !isHeldBack(index)),
    heldBack: examples.filter((_, index) => isHeldBack(index)),
  };
}
