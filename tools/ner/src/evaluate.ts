import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadNameDetector } from '@sumikeshi/redact-ner';
import { notesPath, runCommand, userPath } from './command.js';
import { readCorpus } from './corpus.js';
import { measureKatakana, type KatakanaFigures } from './evaluation/katakana-figures.js';
import { score, type Figures } from './evaluation/score.js';
import { formatTable, holdsShortfall, missedTargets, type Row } from './evaluation/table.js';

const USAGE = 'Usage: npm run evaluate -w tools/ner [-- FOLDER [--shortfall "SET TYPE=FIGURE"]]';
const NOTES: Figures = { person: 93, company: 90, collateral: 3 };
const TARGETS: Readonly<Record<string, Figures>> = {
  'names-dev': { person: 96, company: 95, org: 90, place: 95, collateral: 3 },
  'notes-dev': NOTES,
  'prose-dev': { collateral: 1 },
};
const KATAKANA_TARGETS: readonly (readonly [figure: keyof KatakanaFigures, label: string, most: number])[] = [
  ['blockedPages', '15-line pages blocked', 1],
  ['hiddenWords', 'long katakana words hidden', 3],
];

// Only totals are printed, so that nobody tunes on the misses.
await runCommand(async () => {
  const { positionals, values } = parseArgs({ allowPositionals: true, options: { shortfall: { type: 'string' } } });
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
  rows.push(measure('held-out notes', notesPath('held-out'), NOTES));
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
  // A target that has never been met is still reported as missed, and fails as soon as its figure falls further.
  const known = values.shortfall === undefined ? undefined : holdsShortfall(rows, values.shortfall);
  if (missed.some((target) => target !== known)) throw new Error(`\nTargets missed: ${missed.join(', ')}`);
  if (missed.length > 0) console.log(`\nTarget MISSED, and no worse than recorded: ${values.shortfall}`);
});
