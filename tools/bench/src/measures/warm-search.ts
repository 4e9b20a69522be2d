import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { CLI, DEMO_GROUP, type Bench } from '../bench.js';
import { nextQuery, SETTLING_MS, threeProjects } from '../notes.js';
import { interleave } from '../sampling.js';
import { timesRow, type Row } from '../table.js';

const ROUNDS = 21;
const QUERY = '認証';

/** Imports a reply that hides every guess. */
function review(bench: Bench, cwd: string): void {
  const run = (args: string[], input?: string): string =>
    bench.runProgram(process.execPath, [CLI, 'review', ...args], { cwd, input }).stdout;
  const { passages } = JSON.parse(run(['--export'])) as { passages: { id: string; guesses: string[] }[] };
  const hide = passages.flatMap(({ guesses }) => guesses).map((text) => ({ text, kind: 'company' }));
  run(['--import', '-'], JSON.stringify({ passages: passages.map(({ id }) => id), hide, keep: [] }));
}

/** A saved verdict spares the same search the tokenizer and the tagger. A new query needs them, and so does an edit. */
export async function measureSmallSearch(bench: Bench): Promise<Row[]> {
  const [plain, reviewed, edited] = ['plain', 'reviewed', 'edited-notes'].map((name) => threeProjects(bench, name));
  review(bench, join(reviewed!, '../tsukimori-clinic'));
  await setTimeout(SETTLING_MS);
  const search = (cwd = plain, query = QUERY): ReturnType<Bench['run']> =>
    bench.runProgram(process.execPath, [CLI, 'search', query, '--cross-project-group', DEMO_GROUP], { cwd });
  if (/not reviewed/.test(search(reviewed).stdout)) throw new Error('some hits are not reviewed');
  const contenders = {
    node: () => bench.timeNode(['-e', '0']),
    same: () => search().ms,
    sameReviewed: () => search(reviewed).ms,
    newQuery: () => search(plain, nextQuery(bench)).ms,
    afterEdit() {
      appendFileSync(join(edited!, 'Plans.md'), '\n');
      return search(edited).ms;
    },
  };
  await interleave(2, contenders);
  const { node, same, sameReviewed, newQuery, afterEdit } = await interleave(ROUNDS, contenders);
  const bare = ['`node -e 0`', node] as const;
  return [
    timesRow(['A warm search of three small projects, made again', same], bare, 7),
    timesRow(['The same, when its hits are reviewed', sameReviewed], bare, 5),
    timesRow(['That search with a new query', newQuery], bare, 7),
    timesRow(['That search just after a note is edited', afterEdit], bare),
  ];
}
