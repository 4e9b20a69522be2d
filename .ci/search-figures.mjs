// Holds the figures of docs/figures.md to their floors: node .ci/search-figures.mjs SHARED
import { join } from 'node:path';
import { check, finish, lastLineOf, mcp, shared } from './checks.mjs';

const TOP5 = { all: 88, keywords: 100, sentence: 95, paraphrase: 55, english: 85, variant: 90 };
const FLAGGED = { leastUnanswerable: 60, mostAnswerable: 20 };
const JSQUAD_FIRST = 90;

const score = (...paths) =>
  JSON.parse(lastLineOf('search/score.mjs', mcp, ...paths.map((path) => join(shared, 'search', path))));
const atLeast = (label, figure, floor) => check(`${label} ${figure} (≥ ${floor})`, figure >= floor);

const dev = score('notes', 'queries-dev.jsonl');
for (const [kind, floor] of Object.entries(TOP5)) atLeast(`${kind}: top5`, dev[kind].top5, floor);
const { answerable, unanswerable } = dev.flagged;
atLeast('unanswerable: flagged', unanswerable, FLAGGED.leastUnanswerable);
check(`answerable: flagged ${answerable} (≤ ${FLAGGED.mostAnswerable})`, answerable <= FLAGGED.mostAnswerable);
atLeast('JSQuAD: first', score('jsquad', 'queries-jsquad.jsonl').all.first, JSQUAD_FIRST);

finish();
