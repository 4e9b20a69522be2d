import { join } from 'node:path';
import { machine, REPOSITORY, SAMPLE_PROJECTS } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';

/** Loaded before the CLI, it names on stderr each file that is opened. */
const TRACER = `
const fs = require('node:fs');
for (const [api, names] of [[fs, ['open', 'openSync', 'readFile', 'readFileSync']], [fs.promises, ['open', 'readFile']]]) {
  for (const name of names) {
    const real = api[name];
    api[name] = (path, ...rest) => (fs.writeSync(2, 'opened ' + path + '\\n'), real(path, ...rest));
  }
}
require('node:module').syncBuiltinESMExports();
`;
const TOKENIZER = /^opened .*(kuromoji[/\\]dict|ipadic)/m;
const MODEL = /^opened .*(tagger|lexicon)\.bin/m;

async function trace(args: string[], input = '') {
  const user = machine({ ...SAMPLE_PROJECTS, 'tracer.cjs': TRACER });
  const { status, stderr } = await user.run(args, { input, node: ['--require', join(user.folder, 'tracer.cjs')] });
  expect(status, stderr).toBe(0);
  return stderr;
}

describe("kuromoji's dictionary and the tagger's model", () => {
  it('are read by a group search', async () => {
    const opened = await trace(['search', '認証', '--cross-project-group', 'Tools']);
    expect(opened).toMatch(TOKENIZER);
    expect(opened).toMatch(MODEL);
  });

  const planBrief = join(REPOSITORY, 'examples/plan-brief.json');

  it.each([
    ['--help', ['--help']],
    ['a search of this project', ['search', '認証']],
    ['groups', ['groups']],
    ['redact --layers dict', ['redact', '--layers', 'dict', '--input', 'NoraiCorp']],
    ['scan', ['scan', '--allow-common-words', '-'], '<p>プロジェクト</p>'],
    ['a plain render', ['render', '--template', 'plan-brief', '--data', planBrief, '--out', 'page.html']],
    ['dict add', ['dict', 'add', 'Hibari']],
    ['audit list', ['audit', 'list']],
    ['init', ['init']],
    ['the hook', ['hook', 'pre-tool-use'], '{"tool_name":"Read","tool_input":{}}'],
  ])('are not read by %s', async (_, args, input?: string) => {
    const opened = await trace(args, input);
    expect(opened).not.toMatch(TOKENIZER);
    expect(opened).not.toMatch(MODEL);
  });
});
