import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { WORKSPACES } from '../src/workspaces.js';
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
