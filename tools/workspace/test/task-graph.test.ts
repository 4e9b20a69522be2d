import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, relative } from 'node:path';
import { listFiles } from '@sumikeshi/testing';
import { afterAll, describe, expect, it } from 'vitest';
import { ROOT } from '../src/root.js';
import { readManifest, WORKSPACES } from '../src/workspaces.js';
import { nxProjects } from './nx.js';

const data = mkdtempSync(join(tmpdir(), 'sumikeshi-nx-'));
afterAll(() => rmSync(data, { recursive: true, force: true }));

function projects(...flags: string[]) {
  return nxProjects(data, ...flags)
    .map((name) => name.replace('@sumikeshi/', ''))
    .sort();
}

describe('the task graph', () => {
  it.each([
    [
      'packages/audit-log/src/read.ts',
      'audit-log bench check claude-code cli declared-names mcp pipeline project review setup workspace-tools',
    ],
    [
      'packages/redact-ner/data/tagger.bin',
      'bench check claude-code cli declared-names mcp ner-tools pipeline redact-ner review workspace-tools',
    ],
    ['tools/workspace/src/scripts.ts', 'cli mcp workspace-tools'],
    ['packages/claude-code/src/index.ts', 'claude-code cli mcp workspace-tools'],
    ['docs/reference.md', 'cli workspace-tools'],
  ])('has a change to %s affect %s', (file, expected) => {
    expect(projects('--affected', `--files=${file}`).join(' ')).toBe(expected);
  });

  it('type-checks every workspace', () => {
    expect(projects('--with-target', 'typecheck')).toHaveLength(WORKSPACES.length);
  });
});

it.each(['apps/cli', 'apps/mcp'])(
  "runs each of %s's test files in one task, and only `e2e` has those that need the bundle",
  (folder) => {
    const filesOf = (task: string): string[] => {
      const command = `${readManifest(folder).scripts[task].replace('vitest run', 'vitest list')} --filesOnly`;
      const env = { PATH: `${join(ROOT, 'node_modules/.bin')}${delimiter}${process.env.PATH}` };
      return execSync(command, { cwd: join(ROOT, folder), env, encoding: 'utf8' })
        .match(/apps\/\S+/g)
        .sort();
    };
    const all = listFiles(join(ROOT, folder, 'test'))
      .filter((path) => path.endsWith('.test.ts'))
      .map((path) => relative(ROOT, path))
      .sort();
    expect(filesOf('test')).toEqual(all.filter((path) => !path.includes('/e2e/')));
    expect(filesOf('e2e')).toEqual(all.filter((path) => path.includes('/e2e/')));
  },
);
