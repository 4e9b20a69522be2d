// Measures the katakana vocabulary: how much ordinary writing it lacks, and how many names it lets pass.
//
//   npx tsx --conditions=@sumikeshi/source tools/ner/src/vocabulary/measure.ts CORPORA/prose-train.jsonl [OTHER.jsonl]
//
// Each source of the training prose is held back in turn. OTHER is measured with the shipped vocabulary, as totals only.
import { findLongKatakana } from '@sumikeshi/text';
import { isWordOrCompound } from '../../../../packages/redact-ner/src/vocabulary/katakana.js';
import { isCommonKatakana } from '../../../../packages/redact-ner/src/vocabulary/vocabulary.js';
import { WordGraph } from '../../../../packages/redact-ner/src/vocabulary/word-graph.js';
import { readWritings, type Writing } from '../documents.js';
import { readIpadicNouns } from './ipadic.js';
import { compileKatakana } from './katakana-words.js';
import { sampleNames } from './sample-names.js';
import { katakanaRuns, readCommonEntries, readNameEntries } from './sources.js';

const PAGE_LINES = 15;

const isLong = (run: string): boolean => findLongKatakana(run).length > 0;

function share<Item>(items: readonly Item[], counts: (item: Item) => boolean): string {
  return `${((100 * items.filter(counts).length) / items.length).toFixed(2)}% of ${items.length}`;
}

function reportProse(label: string, lines: readonly Writing[], isCommon: (run: string) => boolean): void {
  const pages: string[][] = [];
  for (let first = 0; first < lines.length; first += PAGE_LINES) {
    pages.push(lines.slice(first, first + PAGE_LINES).flatMap(({ text }) => katakanaRuns(text).filter(isLong)));
  }
  const words = share(pages.flat(), (run) => !isCommon(run));
  console.log(`${label}: unknown are ${words} long words, on ${share(pages, (runs) => !runs.every(isCommon))} pages`);
}

const [trainPath, otherPath] = process.argv.slice(2);
if (trainPath === undefined) {
  console.error('usage: measure.ts PROSE_TRAIN_JSONL [OTHER_JSONL]');
  process.exit(2);
}

const common = readCommonEntries();
const names = readNameEntries();
const nouns = readIpadicNouns();
const lines = readWritings(trainPath);
for (const heldBack of new Set(lines.map(({ source }) => source))) {
  const prose = lines.filter(({ source }) => source !== heldBack).map(({ text }) => text);
  const graph = new WordGraph(compileKatakana({ common, names, nouns, prose, documents: [] }));
  const heldLines = lines.filter(({ source }) => source === heldBack);
  reportProse(`${heldBack}, held back`, heldLines, (run) => isWordOrCompound(graph, run));
}
const allProse = lines.map(({ text }) => text);
const unguarded = new WordGraph(
  compileKatakana({ common, names, nouns, prose: allProse, documents: [] }, { listNames: false }),
);
for (const [kind, sample] of Object.entries(sampleNames(names))) {
  const long = sample.filter(isLong);
  const unseen = share(long, (name) => isWordOrCompound(unguarded, name));
  console.log(`${kind}: ${share(long, isCommonKatakana)} pass, or ${unseen} without the list of names`);
}
if (otherPath !== undefined) reportProse('other prose', readWritings(otherPath), isCommonKatakana);
