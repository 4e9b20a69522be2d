import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { ROOT } from '../src/root.js';
import { WORKSPACES } from '../src/workspaces.js';

const data = mkdtempSync(join(tmpdir(), 'sumikeshi-nx-'));
afterAll(() => rmSync(data, { recursive: true, force: true }));

function projects(...flags: string[]) {
  const env = { ...process.env, NX_WORKSPACE_DATA_DIRECTORY: data };
  const printed = execFileSync('npx', ['nx', 'show', 'projects', '--json', ...flags], { cwd: ROOT, env });
  return JSON.parse(printed.toString())
    .map((name: string) => name.replace('@sumikeshi/', ''))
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
