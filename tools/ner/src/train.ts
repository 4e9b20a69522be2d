import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { writeFileAtomically } from '@sumikeshi/text';
import { dataFilePath } from '../../../packages/redact-ner/src/data-file.js';
import { createDetector } from '../../../packages/redact-ner/src/detector.js';
import { createNameFinder } from '../../../packages/redact-ner/src/names/name-finder.js';
import { unpackArrays } from '../../../packages/redact-ner/src/tagger/array-file.js';
import { Lexicon, LEXICON_FILE } from '../../../packages/redact-ner/src/tagger/lexicon.js';
import { MODEL_FILE, packModel, type Model } from '../../../packages/redact-ner/src/tagger/model.js';
import { Tagger } from '../../../packages/redact-ner/src/tagger/tagger.js';
import type { Tokenizer } from '../../../packages/redact-ner/src/tokenizer/tokenizer.js';
import { notesPath, requireTokenizer, runCommand, userPath } from './command.js';
import { holdBack, readCorpus, type Example, type Split } from './corpus.js';
import { readWritings } from './documents.js';
import { score } from './evaluation/score.js';
import { formatTable } from './evaluation/table.js';
import { addFillers } from './generator/fillers.js';
import { Grammar } from './generator/grammar.js';
import { compileLexicon } from './lexicon/compile-lexicon.js';
import { readSources } from './lexicon/sources.js';
import { Random } from './random.js';
import { holdBackProjects, linesOf } from './training/document-lines.js';
import { Encoder } from './training/encoder.js';
import { trainModel } from './training/train-model.js';
import { buildTrainingSets } from './training/training-sets.js';
import { findPublicWords } from './vocabulary/public-words.js';

const USAGE = 'Usage: npm run train -w tools/ner -- FOLDER [--seed N] [--out FOLDER] [--hold-back]';
const THRESHOLDS = [0.2, 0.25, 0.3, 0.36, 0.45];

function printThresholds(sets: Record<string, Example[]>, model: Model, lexicon: Lexicon, tokenizer: Tokenizer): void {
  const rows = Object.entries(sets).flatMap(([name, examples]) =>
    THRESHOLDS.map((threshold) => {
      const detector = createDetector({
        tokenizer,
        finder: createNameFinder(new Tagger(model, lexicon, threshold), lexicon),
      });
      return { name: `${name} ${threshold}`, figures: score(examples, (text) => detector.findSpans([text])[0]!) };
    }),
  );
  console.log(formatTable(rows));
}

await runCommand(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { seed: { type: 'string', default: '1' }, out: { type: 'string' }, 'hold-back': { type: 'boolean' } },
  });
  if (positionals.length !== 1 || !/^\d+$/.test(values.seed)) throw new Error(USAGE);
  const inFolder = (file: string): string => join(userPath(positionals[0]!), file);
  const split = <T>(all: T[], by: (all: T[]) => Split<T>): Split<T> =>
    values['hold-back'] ? by(all) : { kept: all, heldBack: [] };
  const names = split(readCorpus(inFolder('names-train.jsonl')), holdBack);
  const prose = split(readCorpus(inFolder('prose-train.jsonl')), holdBack);
  const documents = split(readWritings(inFolder('docs-train.jsonl')), holdBackProjects);
  const tokenizer = await requireTokenizer();

  const random = new Random(Number(values.seed));
  const sources = readSources();
  const grammar = Grammar.load();
  addFillers(grammar, sources, prose.kept);
  const writings = [...readWritings(inFolder('prose-train.jsonl')), ...documents.kept];
  const publicWords = findPublicWords(writings, sources, tokenizer);
  const lexiconBytes = compileLexicon(sources, grammar, publicWords);
  const lexicon = new Lexicon(unpackArrays(lexiconBytes, LEXICON_FILE));
  const encoder = new Encoder(tokenizer, lexicon);
  const materials = { names: names.kept, prose: prose.kept, documents: linesOf(documents.kept), grammar, lexicon };
  const sets = buildTrainingSets(materials, encoder, random);
  const model = trainModel(sets, encoder.ids, random, console.log);

  if (values['hold-back']) {
    const heldBack = {
      names: names.heldBack,
      prose: prose.heldBack,
      documents: linesOf(documents.heldBack),
      tuning: readCorpus(notesPath('tuning')),
    };
    printThresholds(heldBack, model, lexicon, tokenizer);
    // A trial must not replace the shipped model.
    if (values.out === undefined) return;
  }
  const pathOf = (file: string): string =>
    values.out === undefined ? dataFilePath(file) : join(userPath(values.out), file);
  await writeFileAtomically(pathOf(LEXICON_FILE), lexiconBytes);
  await writeFileAtomically(pathOf(MODEL_FILE), packModel(model));
});
