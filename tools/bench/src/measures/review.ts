import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, DEMO_GROUP, type Bench } from '../bench.js';
import { groupOf, nextNote, nextQuery } from '../notes.js';
import { interleave } from '../sampling.js';
import { timesRow, type Row } from '../table.js';

const ROUNDS = 41;
const NOTES = 100;
const MANY_WORDS = 10_000;
const MEMBERS = ['first-client', 'second-client'];
const COPIES = ['unreviewed', 'reviewed', 'many-words'] as const;

/** Imports a reply that hides every guess. */
function review(bench: Bench, cwd: string): void {
  const run = (args: string[], input?: string): string =>
    bench.runProgram(process.execPath, [CLI, 'review', ...args], { cwd, input }).stdout;
  const { passages } = JSON.parse(run(['--export'])) as { passages: { id: string; guesses: string[] }[] };
  const hide = passages.flatMap(({ guesses }) => guesses).map((text) => ({ text, kind: 'company' }));
  run(['--import', '-'], JSON.stringify({ passages: passages.map(({ id }) => id), hide, keep: [] }));
}

/** The same searches of three copies of two projects: without reviews, with them, and with many more words in one. */
export async function measureReview(bench: Bench): Promise<Row[]> {
  const notes = MEMBERS.map(() => Array.from({ length: NOTES }, () => `${nextNote(bench)}認証。\n`));
  for (const copy of COPIES) {
    bench.copyDemo(copy);
    bench.write(`${copy}/my-app/.claude/rules/cross-project-groups.yaml`, groupOf(DEMO_GROUP, MEMBERS));
    for (const [at, member] of MEMBERS.entries()) {
      notes[at]!.forEach((note, number) => bench.write(`${copy}/${member}/.claude/memory/${number}.md`, note));
      if (copy !== 'unreviewed') review(bench, join(bench.folder, copy, member));
    }
  }
  const words = bench.writer
    .names(MANY_WORDS)
    .map((name) => `  - { text: ${JSON.stringify(name)}, kind: "company" }\n`);
  const file = `many-words/${MEMBERS[0]}/.claude/rules/sumikeshi-review.yaml`;
  bench.write(file, readFileSync(join(bench.folder, file), 'utf8').replace(/^hide:.*\n/m, `hide:\n${words.join('')}`));

  let query = '';
  const searchIn = (copy: (typeof COPIES)[number]) => (): number => {
    if (copy === COPIES[0]) query = nextQuery(bench);
    const args = [CLI, 'search', query, '--cross-project-group', DEMO_GROUP, '--format', 'json'];
    const { ms, stdout } = bench.runProgram(process.execPath, args, { cwd: join(bench.folder, copy, 'my-app') });
    const { results } = JSON.parse(stdout) as { results: { reviewed: boolean }[] };
    if (results.length === 0 || results.some(({ reviewed }) => reviewed === (copy === 'unreviewed')))
      throw new Error('the results are not as reviewed as they should be');
    return ms;
  };
  const contenders = {
    unreviewed: searchIn('unreviewed'),
    reviewed: searchIn('reviewed'),
    many: searchIn('many-words'),
  };
  await interleave(2, contenders);
  const { unreviewed, reviewed, many } = await interleave(ROUNDS, contenders);
  const baseline = ['the same, unreviewed', unreviewed] as const;
  return [
    timesRow(['Group search of reviewed passages', reviewed], baseline, 1),
    timesRow(['That search with 10,000 reviewed words', many], baseline, 1),
  ];
}
