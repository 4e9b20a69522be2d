import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadNameDetector } from '@sumikeshi/redact-ner';
import { notesPath, runCommand, userPath } from './command.js';
import { readCorpus } from './corpus.js';
import { measureKatakana, type KatakanaFigures } from './evaluation/katakana-figures.js';
import { score, type Figures } from './evaluation/score.js';
import { formatTable, missedTargets, type Row } from './evaluation/table.js';

const USAGE = 'Usage: npm run evaluate -w tools/ner [-- FOLDER]';
const TARGETS: Readonly<Record<string, Figures>> = {
  'names-dev': { person: 97, company: 94, org: 90, place: 94, collateral: 3 },
  'notes-dev': { person: 93, company: 90, collateral: 3 },
  'prose-dev': { collateral: 0.7 },
};
const KATAKANA_TARGETS: readonly (readonly [figure: keyof KatakanaFigures, label: string, most: number])[] = [
  ['blockedPages', '15-line pages blocked', 1],
  ['hiddenWords', 'long katakana words hidden', 3],
];

// Only totals are printed, so that nobody tunes on the misses.
await runCommand(async () => {
  const { positionals } = parseArgs({ allowPositionals: true });
  if (positionals.length > 1) throw new Error(USAGE);
  const folder = positionals[0] === undefined ? undefined : userPath(positionals[0]);
  const detector = await loadNameDetector();
  if (detector.unavailable !== undefined) throw new Error(`Cannot evaluate: ${detector.unavailable}.`);

  const measure = (name: string, path: string, targets: Figures): Row => ({
    name,
    targets,
    figures: score(readCorpus(path), (text) => detector.findSpans([text])[0]!),
  });
  const rows = Object.entries(TARGETS).flatMap(([name, targets]) =>
    folder === undefined ? [] : measure(name, join(folder, `${name}.jsonl`), targets),
  );
  rows.push(measure('held-out notes', notesPath('held-out'), { person: 93, collateral: 3 }));
  console.log(formatTable(rows));
  const missed = missedTargets(rows);

  if (folder !== undefined) {
    const figures = measureKatakana(readCorpus(join(folder, 'prose-dev.jsonl')), detector);
    console.log('\nprose-dev with common words allowed');
    for (const [figure, label, most] of KATAKANA_TARGETS) {
      console.log(`${label}: ${figures[figure].toFixed(2)}% (≤ ${most})`);
      if (figures[figure] > most) missed.push(label);
    }
  }
  if (missed.length > 0) throw new Error(`\nTargets missed: ${missed.join(', ')}`);
});
