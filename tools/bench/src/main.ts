// npm run bench [-- [--only MEASURE,...] [CORPUS | --generated]]
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir, totalmem } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { crc32 } from 'node:zlib';
import { findPrivateTags } from '@sumikeshi/text';
import { Bench, SHARED_CORPUS } from './bench.js';
import { measureCheck } from './measures/check.js';
import { measureFirstSearch } from './measures/first-search.js';
import { measureJsonLines, measureUnbrokenText } from './measures/large-input.js';
import { measureLargeDictionary, measureNameList } from './measures/many-names.js';
import { measureIndexedSearch, measureLargeServer, measureLongSection } from './measures/many-notes.js';
import { measureServerMemory, measureWarmSearch } from './measures/mcp.js';
import { measureStartUp } from './measures/start-up.js';
import { measureDictionary, measureGrowth, measureRedact, measureRender } from './measures/throughput.js';
import { measureSmallSearch } from './measures/warm-search.js';
import { formatTable, isMet, MEGABYTE, type Row } from './table.js';
import { Writer } from './writer.js';

const MEASURES: Record<string, (bench: Bench) => Row[] | Promise<Row[]>> = {
  'start-up': measureStartUp,
  'small-search': measureSmallSearch,
  'large-dictionary': measureLargeDictionary,
  'name-list': measureNameList,
  redact: measureRedact,
  render: measureRender,
  growth: measureGrowth,
  dictionary: measureDictionary,
  'first-search': measureFirstSearch,
  indexed: measureIndexedSearch,
  'long-section': measureLongSection,
  'mcp-large': measureLargeServer,
  'mcp-search': measureWarmSearch,
  'mcp-memory': measureServerMemory,
  unbroken: measureUnbrokenText,
  jsonl: measureJsonLines,
  check: measureCheck,
};

/** Plain text, or JSONL with a `text` on each line. */
function readCorpus(path: string): string[] {
  const lines = readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '');
  const texts = path.endsWith('.jsonl')
    ? lines.map((line) => (JSON.parse(line) as { text?: string }).text ?? '')
    : lines;
  if (!texts.some((text) => /\p{L}/u.test(text))) throw new Error(`${path} holds no text`);
  // An unclosed private block would spare all the rest. Shuffled, any stretch is a mix of the corpus's sources.
  return texts.filter((text) => findPrivateTags(text).length === 0).sort((a, b) => crc32(a) - crc32(b));
}

function describeMachine(): string {
  const memory = `${Math.round(totalmem() / MEGABYTE / 1024)} GB`;
  const hardware = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory}, ${process.platform}`;
  return `${hardware}, Node ${process.versions.node}, load average ${loadavg()[0]!.toFixed(1)} at the start`;
}

const { values, positionals } = parseArgs({
  options: { only: { type: 'string' }, generated: { type: 'boolean' } },
  allowPositionals: true,
});
const [corpus = existsSync(SHARED_CORPUS) && !values.generated ? SHARED_CORPUS : undefined] = positionals;
const chosen = values.only?.split(',') ?? Object.keys(MEASURES);
if (!chosen.every((name) => Object.hasOwn(MEASURES, name))) {
  console.error(`--only takes any of ${Object.keys(MEASURES).join(',')}`);
  process.exit(2);
}

const writer = new Writer(corpus === undefined ? [] : readCorpus(corpus));
const conditions = `${describeMachine()}. Text: ${corpus === undefined ? 'generated' : basename(corpus)}.`;
const bench = new Bench(mkdtempSync(join(tmpdir(), 'sumikeshi-bench-')), writer);
const rows: Row[] = [];
for (const name of chosen) {
  console.error(`Measuring ${name}…`);
  writer.rewind();
  try {
    rows.push(...(await MEASURES[name]!(bench)));
  } catch (error) {
    console.error(error);
    rows.push({ measure: `${name} failed to run`, against: '', unit: 'ms', value: NaN, baseline: NaN, target: 0 });
  }
}
rmSync(bench.folder, { recursive: true });

console.log(`${formatTable(rows)}\n\n${conditions}`);
process.exitCode = rows.every(isMet) ? 0 : 1;
