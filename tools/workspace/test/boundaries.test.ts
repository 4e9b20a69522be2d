import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { ROOT } from '../src/root.js';
import { readManifest, WORKSPACES } from '../src/workspaces.js';
import { nxProjects } from './nx.js';

const BOUNDARIES = '@nx/enforce-module-boundaries';
const eslint = new ESLint({ cwd: ROOT });
let linted: string[];

// The boundary rule passes everything unless Nx has cached a project graph, and any Nx command caches one.
beforeAll(() => {
  const data = mkdtempSync(join(tmpdir(), 'sumikeshi-nx-'));
  vi.stubEnv('NX_WORKSPACE_DATA_DIRECTORY', data);
  linted = nxProjects(data, '--with-target', 'lint');
  return () => rmSync(data, { recursive: true, force: true });
});

/** The rules that a file with this code would break in that folder. Nothing is written. */
async function brokenRules(folder: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath: join(ROOT, folder, 'probe.ts') });
  return messages.map(({ ruleId }) => ruleId);
}

describe('lint', () => {
  it.each([
    ['a layer imports another layer', 'packages/final-scan/src', '@sumikeshi/redact-dict'],
    ['a layer reaches another by its path', 'packages/final-scan/src', '../../redact-dict/src/index.js'],
    ["a layer's test imports another layer", 'packages/final-scan/test', '@sumikeshi/redact-dict'],
    ['a layer imports the pipeline', 'packages/report/src', '@sumikeshi/pipeline'],
    ['the foundation imports a layer', 'packages/config-file/src', '@sumikeshi/audit-log'],
    ['text imports config-file', 'packages/text/src', '@sumikeshi/config-file'],
    ['the project imports the declared names', 'packages/project/src', '@sumikeshi/declared-names'],
    ['the declared names import check', 'packages/declared-names/src', '@sumikeshi/check'],
    ['set-up imports check', 'packages/setup/src', '@sumikeshi/check'],
    ['the review imports the pipeline', 'packages/review/src', '@sumikeshi/pipeline'],
    ["set-up imports Claude Code's", 'packages/setup/src', '@sumikeshi/claude-code'],
    ['the hooks import the pipeline', 'packages/claude-code/src', '@sumikeshi/pipeline'],
    ['the pipeline imports the hooks', 'packages/pipeline/src', '@sumikeshi/claude-code'],
    ['the hooks import an app', 'packages/claude-code/src', '@sumikeshi/cli'],
    ['an app imports the other app', 'apps/cli/src', '@sumikeshi/mcp'],
    ['an app reaches the other by its path', 'apps/mcp/src', '../../cli/src/program.js'],
    ['shipped code imports the test kit', 'packages/pipeline/src', '@sumikeshi/testing'],
  ])('fails when %s', async (_, folder, imported) => {
    expect(await brokenRules(folder, `import '${imported}';`)).toEqual([BOUNDARIES]);
  });

  it.each([
    ['export const env = process.env;', 'no-restricted-globals'],
    ['export const env = globalThis.process.env;', 'no-restricted-properties'],
    ["export { env } from 'node:process';", 'no-restricted-imports'],
    ["export { spawn } from 'node:child_process';", 'no-restricted-imports'],
    ["console.log('done');", 'no-console'],
  ])('refuses `%s` in a package, and allows it in an app', async (code, rule) => {
    expect(await brokenRules('packages/report/src', code)).toEqual([rule]);
    expect(await brokenRules('apps/cli/src', code)).toEqual([]);
  });

  it('refuses an error whose code the compiler cannot check', async () => {
    const code = (make: string) => `import { SumikeshiError } from '@sumikeshi/text';\nthrow ${make}('blocked', 'a');`;
    expect(await brokenRules('apps/mcp/src', code('new SumikeshiError'))).toEqual(['no-restricted-syntax']);
    expect(await brokenRules('apps/mcp/src', code('SumikeshiError.of'))).toEqual([]);
  });

  it.each([
    ['a layer imports the foundation', 'packages/final-scan/src', '@sumikeshi/text'],
    ['config-file imports text', 'packages/config-file/src', '@sumikeshi/text'],
    ['the pipeline imports a layer', 'packages/pipeline/src', '@sumikeshi/report'],
    ['check imports the declared names', 'packages/check/src', '@sumikeshi/declared-names'],
    ['check imports the review', 'packages/check/src', '@sumikeshi/review'],
    ['the hooks import set-up', 'packages/claude-code/src', '@sumikeshi/setup'],
    ['an app imports the hooks', 'apps/cli/src', '@sumikeshi/claude-code'],
    ['an app imports the pipeline', 'apps/mcp/src', '@sumikeshi/pipeline'],
    ['a test imports the test kit', 'packages/text/test', '@sumikeshi/testing'],
  ])('passes when %s', async (_, folder, imported) => {
    expect(await brokenRules(folder, `import '${imported}';`)).toEqual([]);
  });

  it.each(WORKSPACES)('covers all of %s, tests too', async (folder) => {
    const { name, scripts } = readManifest(folder);
    expect(linted).toContain(name);
    expect(scripts.lint).toBe('eslint .');
    expect(await brokenRules(`${folder}/test`, 'const unused = 1;')).toEqual(['@typescript-eslint/no-unused-vars']);
  });
});
