import { join } from 'node:path';
import { CLI, DEMO_GROUP, type Bench } from '../bench.js';
import { groupOf } from '../notes.js';
import { interleave } from '../sampling.js';
import { timesRow, type Row } from '../table.js';

const ROUNDS = { startUp: 21, cold: 3 };
const WRITTEN_LINES = 50;
export const SEARCH = [CLI, 'search', '認証', '--cross-project-group', DEMO_GROUP];

/** A copy of the demo's first project, with two of the others in its group. */
export function threeProjects(bench: Bench, folder: string): string {
  const root = bench.copyDemo(folder);
  const group = groupOf(DEMO_GROUP, ['my-app', 'noraicorp', 'tsukimori-clinic']);
  bench.write(`${folder}/my-app/.claude/rules/cross-project-groups.yaml`, group);
  return root;
}

export function withEmptyCache(bench: Bench, cwd: string): number {
  return bench.timeNode(SEARCH, { cwd, env: bench.emptyCache() });
}

export async function measureStartUp(bench: Bench): Promise<Row[]> {
  const cwd = threeProjects(bench, 'start-up');
  const hook = (content: string): ReturnType<Bench['run']> => {
    const event = { tool_name: 'Write', cwd, tool_input: { file_path: join(cwd, 'docs/new.md'), content } };
    return bench.runProgram(process.execPath, [CLI, 'hook', 'pre-tool-use'], { cwd, input: JSON.stringify(event) });
  };
  if (!hook('NoraiCorp').stdout.includes('"deny"')) throw new Error('the hook does not check what is written');
  const contenders = {
    node: () => bench.timeNode(['-e', '0']),
    version: () => bench.timeNode([CLI, '--version']),
    write: () => hook(Array.from({ length: WRITTEN_LINES }, () => bench.writer.line()).join('\n')).ms,
    warm: () => bench.timeNode(SEARCH, { cwd }),
  };
  await interleave(1, contenders);
  const { node, version, write, warm } = await interleave(ROUNDS.startUp, contenders);
  const { cold } = await interleave(ROUNDS.cold, { cold: () => withEmptyCache(bench, cwd) });
  const bare = ['`node -e 0`', node] as const;
  return [
    timesRow(['`--version`', version], bare, 2),
    timesRow([`The hook on a Write of ${WRITTEN_LINES} lines`, write], bare, 4),
    timesRow(['Group search of three small projects, warm cache', warm], bare, 7),
    timesRow(['That search, empty cache', cold], bare),
  ];
}
