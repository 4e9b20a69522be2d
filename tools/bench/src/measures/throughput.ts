import type * as Pipeline from '@sumikeshi/pipeline';
import type * as RedactDict from '@sumikeshi/redact-dict';
import { CLI, importBundled, reported, STOCK_KUROMOJI, type Bench } from '../bench.js';
import { interleave, median, time } from '../sampling.js';
import type { Row } from '../table.js';

const MILLION = 1_000_000;
const ROUNDS = { stock: 3, growth: 5, dictionary: 9 };

/** Our whole process, start-up included, against stock kuromoji's tokenizing alone. */
export async function measureRedact(bench: Bench): Promise<Row[]> {
  const file = bench.write('million.txt', bench.writer.text(MILLION));
  const { ours, stock } = await interleave(ROUNDS.stock, {
    ours: () => bench.run([CLI, 'redact', file]).ms,
    stock: () => reported(bench.run([STOCK_KUROMOJI, file]).stderr, 'tokenizing'),
  });
  const [measure, against] = ['`redact`, a million characters', 'stock kuromoji tokenizing them'];
  return [{ measure, against, unit: 'ms', value: median(ours), baseline: median(stock), target: 0.5 }];
}

/** Timed inside one warm process, since start-up would hide how the time grows. */
export async function measureGrowth(bench: Bench): Promise<Row[]> {
  const { createRedactor, openProject } = await importBundled<typeof Pipeline>('pipeline');
  const redactor = await createRedactor(openProject({ cwd: bench.demo, home: bench.env.HOME }));
  if (redactor.nerUnavailable) throw new Error('the tokenizer is unavailable');
  const timeRedacting = (length: number, punctuation: boolean): Promise<number> => {
    const text = bench.writer.text(length, { punctuation });
    return time(() => redactor.redact(text));
  };
  const rows: Row[] = [];
  for (const punctuation of [true, false]) {
    await timeRedacting(MILLION / 10, punctuation);
    const { small, large } = await interleave(ROUNDS.growth, {
      small: () => timeRedacting(MILLION / 10, punctuation),
      large: () => timeRedacting(MILLION, punctuation),
    });
    const measure = `A million characters, ${punctuation ? 'with' : 'without'} punctuation`;
    rows.push({
      measure,
      against: 'a tenth as many',
      unit: 'ms',
      value: median(large),
      baseline: median(small),
      target: 12,
    });
  }
  return rows;
}

/** Matching alone: each dictionary is compiled beforehand. */
export async function measureDictionary({ writer }: Bench): Promise<Row[]> {
  const { compileDictionary } = await importBundled<typeof RedactDict>('redact-dict');
  const text = writer.text(MILLION);
  const matching = (count: number): (() => Promise<number>) => {
    const entries = writer
      .names(count)
      .map((name, at) => ({ ruleId: `client-${at}`, type: 'client' as const, name, marker: `[Client_${at}]` }));
    const dictionary = compileDictionary([entries]);
    return () => time(() => dictionary.findSpans(text));
  };
  const { few, many } = await interleave(ROUNDS.dictionary, { few: matching(10), many: matching(10_000) });
  const measure = 'Matching 10,000 dictionary names';
  return [{ measure, against: '10 names', unit: 'ms', value: median(many), baseline: median(few), target: 2 }];
}
