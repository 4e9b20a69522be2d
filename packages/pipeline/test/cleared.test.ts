import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { machine, SAMPLE_PROJECTS } from '@sumikeshi/testing';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { assertCleared, openProject, render, saveView, search } from '../src/index.js';

const LEAK = '<p>NoraiCorp</p>';

async function cleared() {
  const { root, home, env } = machine(SAMPLE_PROJECTS);
  const project = openProject({ cwd: root, home, env });
  return { project, output: await search(project, { query: '認証', group: 'Tools', html: true }) };
}

describe('a cleared output', () => {
  test('is saved, from a search or a render', async () => {
    const { project, output } = await cleared();
    const page = await render(project, { template: 'plan-brief', data: { user_request: 'a' } });
    for (const each of [output, page]) {
      expect(readFileSync(join(project.root, await saveView(project, each)), 'utf8')).toBe(each.html);
    }
  });

  test.each([
    ['made by hand', () => ({ html: LEAK })],
    ['copied with another page', (output) => ({ ...output, html: LEAK })],
    ['inherited from', (output) => Object.create(output, { html: { value: LEAK } })],
    ['given another page', (output) => Object.assign(output, { html: LEAK })],
    ['changed deep inside', (output) => ((output.report.results[0].snippet = LEAK), output)],
  ])('is refused once it is %s', async (_, forge) => {
    const { project, output } = await cleared();
    const forged = forge(output);
    expect(() => assertCleared(forged)).toThrow('copied or changed');
    await expect(saveView(project, forged)).rejects.toMatchObject({ code: 'not-cleared' });
    expect(existsSync(join(project.root, '.claude/state/views'))).toBe(false);
  });

  test('has a type that no copy has, though the copy has every field', () => {
    const probe = fileURLToPath(new URL('../src/output/probe.ts', import.meta.url));
    const code = `import type { Cleared } from './cleared.js';
      declare const ok: Cleared<{ html: string }>;
      export const same: Cleared<{ html?: string }> = ok;
      export const plain: { html: string } = { ...ok, html: '' };
      export const copy: Cleared<{ html: string }> = { ...ok, html: '' };`;
    const options = { strict: true, module: ts.ModuleKind.NodeNext, noResolve: true, types: [] };
    const host = ts.createCompilerHost(options);
    const { readFile } = host;
    host.readFile = (path) => (path === probe ? code : readFile(path));
    const program = ts.createProgram([probe, join(probe, '../cleared.ts')], options, host);
    const faults = program.getSemanticDiagnostics(program.getSourceFile(probe));
    expect(faults.map(({ start, length }) => code.slice(start, start + length))).toEqual(['copy']);
  });
});
