import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as Pipeline from '@sumikeshi/pipeline';
import type * as RedactDict from '@sumikeshi/redact-dict';
import { CLI, EXAMPLES, importBundled, type Bench } from '../bench.js';
import { interleave, time } from '../sampling.js';
import { MEGABYTE, timesRow, type Row } from '../table.js';

const MILLION = 1_000_000;
const ROUNDS = { redact: 7, render: 5, growth: 5, dictionary: 9 };
const MECAB = { program: '/usr/bin/mecab', dictionary: '/var/lib/mecab/dic/ipadic-utf8' };
const BRIEF_BYTES = 3 * MEGABYTE;
const FIELD_LENGTH = 400;
const PLAIN_TEMPLATE = '<body>{{#options}}<h2>{{name}}</h2><p>{{summary}}</p>{{/options}}</body>';

/** Both are whole processes. MeCab only splits the text into words, and is given room for the longest line. */
export async function measureRedact(bench: Bench): Promise<Row[]> {
  if (!Object.values(MECAB).every(existsSync)) throw new Error('run `apt-get install mecab mecab-ipadic-utf8`');
  const file = bench.write('million.txt', bench.writer.text(MILLION));
  const flags = ['--dicdir', MECAB.dictionary, '--output-format-type', 'wakati', '--input-buffer-size', `${MILLION}`];
  const contenders = {
    ours: () => bench.timeNode([CLI, 'redact', file], { output: 'ignore' }),
    mecab: () => bench.runProgram(MECAB.program, [...flags, file], { output: 'ignore' }).ms,
  };
  await interleave(1, contenders);
  const { ours, mecab } = await interleave(ROUNDS.redact, contenders);
  return [timesRow(['`redact`, a million characters', ours], ['`mecab` tokenizing them', mecab], 4)];
}

/** The demo's Plan Brief with thousands of options, on its own page and through a plain template. */
export async function measureRender(bench: Bench): Promise<Row[]> {
  const brief = JSON.parse(readFileSync(join(EXAMPLES, 'plan-brief.json'), 'utf8')) as { options: object[] };
  for (let bytes = 0; bytes < BRIEF_BYTES; bytes += Buffer.byteLength(JSON.stringify(brief.options.at(-1)))) {
    brief.options.push({ ...brief.options[0], summary: bench.writer.text(FIELD_LENGTH) });
  }
  const file = bench.write('brief.json', JSON.stringify(brief));
  const flags = ['--data', file, '--with-redaction', '--out', join(bench.folder, 'brief.html')];
  const render = (template: string) => (): number => bench.timeNode([CLI, 'render', '--template', template, ...flags]);
  const { plain, builtIn, redact } = await interleave(ROUNDS.render, {
    plain: render(bench.write('plain.html.template', PLAIN_TEMPLATE)),
    builtIn: render('plan-brief'),
    redact: () => bench.timeNode([CLI, 'redact', file], { output: 'ignore' }),
  });
  const baseline = ['`redact` on the same JSON', redact] as const;
  return [
    timesRow(['`render`, 3 MB through a plain template', plain], baseline, 1.5),
    timesRow(['`render`, 3 MB as a Plan Brief', builtIn], baseline, 1.5),
  ];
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
    rows.push(timesRow([measure, large], ['a tenth as many', small], 12));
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
  return [timesRow(['Matching 10,000 dictionary names', many], ['10 names', few], 2)];
}
