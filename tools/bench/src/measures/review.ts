import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, DEMO_GROUP, type Bench } from '../bench.js';
import { groupOf } from '../notes.js';
import { interleave } from '../sampling.js';
import { timesRow, type Row } from '../table.js';

const ROUNDS = 41;
const MANY_WORDS = 10_000;
const REVIEWED = ['noraicorp', 'invoice-cli'];
const REVIEW = '.claude/rules/sumikeshi-review.yaml';
const SEARCH = [CLI, 'search', '認証', '--cross-project-group', DEMO_GROUP, '--format', 'json'];

/** The same search of the demo's two reviewed projects: without their reviews, with them, and with many more words. */
export async function measureReview(bench: Bench): Promise<Row[]> {
  const [without, usual, large] = ['unreviewed', 'reviewed', 'many-words'].map((folder) => {
    const cwd = bench.copyDemo(folder);
    bench.write(`${folder}/my-app/.claude/rules/cross-project-groups.yaml`, groupOf(DEMO_GROUP, REVIEWED));
    return cwd;
  }) as [string, string, string];
  for (const member of REVIEWED) rmSync(join(without, '..', member, REVIEW));
  const words = bench.writer
    .names(MANY_WORDS)
    .map((name) => `  - { text: ${JSON.stringify(name)}, kind: "company" }\n`);
  const file = `many-words/${REVIEWED[0]}/${REVIEW}`;
  bench.write(file, readFileSync(join(bench.folder, file), 'utf8').replace(/^hide:\n/m, `hide:\n${words.join('')}`));

  const searchIn = (cwd: string) => (): number => {
    const { ms, stdout } = bench.runProgram(process.execPath, SEARCH, { cwd });
    const [expected, other] = cwd === without ? [false, true] : [true, false];
    if (!stdout.includes(`"reviewed": ${expected}`) || stdout.includes(`"reviewed": ${other}`))
      throw new Error('the results are not as reviewed as they should be');
    return ms;
  };
  const contenders = { unreviewed: searchIn(without), reviewed: searchIn(usual), many: searchIn(large) };
  await interleave(2, contenders);
  const { unreviewed, reviewed, many } = await interleave(ROUNDS, contenders);
  const baseline = ['the same, unreviewed', unreviewed] as const;
  return [
    timesRow(['Group search of reviewed passages', reviewed], baseline, 1),
    timesRow(['That search with 10,000 reviewed words', many], baseline, 1),
  ];
}
