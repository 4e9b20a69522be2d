import { join } from 'node:path';
import { CLI, DEMO_GROUP, type Bench } from '../bench.js';
import { FLAT } from '../live-memory.js';
import { dictionaryOf, groupOf, nextNote, nextQuery, NOTE_LENGTH } from '../notes.js';
import { interleave, time } from '../sampling.js';
import { withServer } from '../server.js';
import { timesRow, type Row } from '../table.js';

const GROUP = { name: 'Everything', projects: 20, notes: 200 };
const ROUNDS = 9;
const CALLS = { warmUp: 200, measured: 1000 };

/** One file for each note, which is the most work for a warm search: it checks every file for edits. Gives the root. */
function writeGroup(bench: Bench): string {
  const members = Array.from({ length: GROUP.projects }, (_, at) => `project-${at}`);
  for (const member of members) {
    for (let note = 0; note < GROUP.notes; note++) {
      bench.write(`group/${member}/.claude/memory/note-${note}.md`, nextNote(bench));
    }
  }
  const rules = `group/${members[0]}/.claude/rules`;
  bench.write(`${rules}/client-redaction.yaml`, dictionaryOf(bench.writer.names(GROUP.projects)));
  bench.write(`${rules}/cross-project-groups.yaml`, groupOf(GROUP.name, members));
  return join(bench.folder, 'group', members[0]!);
}

export function measureWarmSearch(bench: Bench): Promise<Row[]> {
  const cwd = writeGroup(bench);
  return withServer(bench, cwd, async (server) => {
    const ask = (): Promise<void> =>
      server.call('search', { query: nextQuery(bench), cross_project_group: GROUP.name });
    const cli = (): number =>
      bench.run([CLI, 'search', nextQuery(bench), '--cross-project-group', GROUP.name], { cwd }).ms;
    // A note that has only just been written is not trusted to the cache.
    cli();
    await ask();
    const { cold, warm } = await interleave(ROUNDS, { cold: cli, warm: () => time(ask) });
    return [timesRow(['Warm MCP search, 20 projects of 200 notes', warm], ['the CLI on the same notes', cold], 0.2)];
  });
}

export function measureServerMemory(bench: Bench): Promise<Row[]> {
  return withServer(bench, bench.demo, async (server) => {
    const liveAfter = async (calls: number): Promise<number> => {
      for (let made = 0; made < calls; made += 2) {
        await server.call('search', { query: nextQuery(bench), cross_project_group: DEMO_GROUP });
        await server.call('redact_text', { text: bench.writer.text(NOTE_LENGTH) });
      }
      return server.bytes('live');
    };
    const baseline = await liveAfter(CALLS.warmUp);
    const value = await liveAfter(CALLS.measured);
    const measure = 'MCP server, live memory after 1,000 more calls';
    return [{ measure, against: 'after the first 200', unit: 'bytes', value, baseline, target: FLAT }];
  });
}
