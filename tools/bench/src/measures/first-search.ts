import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { CLI, type Bench } from '../bench.js';
import { dictionaryOf, groupOf, SETTLING_MS } from '../notes.js';
import { interleave } from '../sampling.js';
import { MEGABYTE, timesRow, type Row } from '../table.js';

const ROUNDS = 3;
const BYTES = 25 * MEGABYTE;
const MEMBERS = Array.from({ length: 7 }, (_, at) => `client-${at}`);
const SEARCH = [CLI, 'search', '認証', '-g', 'All'];
const FTS5 = `create virtual table notes using fts5(text, tokenize='trigram');
  insert into notes select cast(data as text) from fsdir('.') where name like '%.md' and data is not null;`;

/** Every round has empty caches, as a new user has. */
export async function measureFirstSearch(bench: Bench): Promise<Row[]> {
  for (let [at, bytes] = [0, 0]; bytes < BYTES; at++) {
    const text = bench.writer.document();
    bench.write(`first/${MEMBERS[at % MEMBERS.length]}/docs/note-${at}.md`, text);
    bytes += Buffer.byteLength(text);
  }
  bench.write('first/app/.claude/rules/cross-project-groups.yaml', groupOf('All', MEMBERS));
  bench.write('first/app/.claude/rules/client-redaction.yaml', dictionaryOf(bench.writer.names(10)));
  await setTimeout(SETTLING_MS);
  const folder = join(bench.folder, 'first');
  const database = (): string => join(mkdtempSync(join(bench.folder, 'fts-')), 'notes.db');
  const { ours, fts } = await interleave(ROUNDS, {
    ours: () => bench.timeNode(SEARCH, { cwd: join(folder, 'app'), env: bench.emptyCache() }),
    fts: () => bench.runProgram('sqlite3', [database(), FTS5], { cwd: folder, env: { PATH: process.env['PATH'] } }).ms,
  });
  return [timesRow(['The first group search of 25 MB of Markdown', ours], ['FTS5 indexing it', fts], 3)];
}
