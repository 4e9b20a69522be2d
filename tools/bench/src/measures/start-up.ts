import { join } from 'node:path';
import { CLI, type Bench } from '../bench.js';
import { threeProjects } from '../notes.js';
import { interleave } from '../sampling.js';
import { timesRow, type Row } from '../table.js';

const ROUNDS = 21;
const WRITTEN_LINES = 50;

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
  };
  await interleave(1, contenders);
  const { node, version, write } = await interleave(ROUNDS, contenders);
  const bare = ['`node -e 0`', node] as const;
  return [
    timesRow(['`--version`', version], bare, 2),
    timesRow([`The hook on a Write of ${WRITTEN_LINES} lines`, write], bare, 4),
  ];
}
