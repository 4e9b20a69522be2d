import { tempFolder } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { Bench } from '../src/bench.js';
import { interleave, median } from '../src/sampling.js';
import { formatTable, isMet, MEGABYTE, type Row } from '../src/table.js';
import { Writer } from '../src/writer.js';

const writer = new Writer();

describe('a verdict', () => {
  const row: Row = { measure: 'Search', against: 'stock', unit: 'ms', value: 600, baseline: 1000, target: 0.6 };

  it('is met at the target, and missed above it or without a figure', () => {
    expect([600, 601, NaN].map((value) => isMet({ ...row, value }))).toEqual([true, false, false]);
  });

  it('is withheld from a figure that has no target, unless it could not be taken', () => {
    const verdictOn = (value: number) =>
      formatTable([{ ...row, value, target: undefined }])
        .split('|')
        .at(-2)!
        .trim();
    expect([9000, NaN].map(verdictOn)).toEqual(['', 'MISSED']);
  });

  it('is printed in a Markdown table', () => {
    expect(formatTable([{ ...row, value: 700 }]).split('\n')).toEqual([
      '| Measure | Figure | Against | Baseline | Ratio | Target | Verdict |',
      '| ------- | ------ | ------- | -------- | ----- | ------ | ------- |',
      '| Search  | 700 ms | stock   | 1,000 ms | 0.70  | ≤ 0.6  | MISSED  |',
    ]);
  });
});

describe('sampling', () => {
  it('takes turns between the contenders', async () => {
    let turn = 0;
    expect(await interleave(2, { a: () => turn++, b: () => turn++ })).toEqual({ a: [0, 2], b: [1, 3] });
  });

  it('ignores one slow run', () => {
    expect([median([9, 1000, 10]), median([4, 2, 1000, 1])]).toEqual([10, 3]);
  });

  it("counts a process's own memory, buffers included", () => {
    const bench = new Bench(tempFolder(), writer);
    const peakWith = (bytes: number) => bench.run(['-e', `Buffer.alloc(${bytes}, 1)`]).peakBytes / MEGABYTE;
    expect(peakWith(100 * MEGABYTE) - peakWith(0)).toBeGreaterThan(90);
  });

  it('takes no figure from a run that failed or failed open', () => {
    const bench = new Bench(tempFolder(), writer);
    expect(() => bench.run(['-e', 'process.exit(1)'])).toThrow();
    expect(() => bench.run(['-e', 'console.error("WARNING: tokenizer unavailable")'])).toThrow();
  });
});

describe('the generated text', () => {
  it('is the same on every run', () => {
    expect(new Writer().text(1000)).toBe(new Writer().text(1000));
  });

  it('hardly ever repeats a line', () => {
    expect(new Set(Array.from({ length: 10_000 }, () => writer.line())).size).toBeGreaterThan(9900);
  });

  it('can have nothing to split at', () => {
    expect(writer.text(10_000, { punctuation: false })).toMatch(/^[^\s、。,.]{10000}$/);
  });
});
