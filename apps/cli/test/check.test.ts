import { gitRepository, writeFiles, type Files, type Machine } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { machine } from './in-process.js';

const FILES = {
  'src/a.ts': '\n// kagerou-wms から流用\n',
  'docs/marubishi migration.md': '',
  'marubishi.txt': Buffer.from('fffe000061000000', 'hex'),
  'marubishi.c': Buffer.from('caf\xe9 \xa9\n', 'latin1'),
  'logo.png': Buffer.from('89504e470d0a1a0a0000000d', 'hex'),
};

function project(files: Files): Machine {
  const pc = machine({
    'home/.claude/rules/client-redaction.yaml':
      'schema_version: client-redaction.v1\nclients: [{ rule_id: a, name: Marubishi, replace_with: "[Client_A]" }]\n',
    'home/.claude/rules/cross-project-groups.yaml':
      'schema_version: cross-project-group.v1\ngroups: [{ name: All, members: [app, kagerou-wms] }]\n',
  });
  writeFiles(gitRepository(pc.root), files);
  return pc;
}

describe('check', () => {
  it('gives each place and a remedy, counts what it skipped, and logs nothing', async () => {
    const pc = project(FILES);
    const { status, stdout, stderr } = await pc.run(['check']);
    expect(status).toBe(1);
    expect(stdout).toContain('docs/*** migration.md: listed-name in the path\n');
    expect(stdout).toMatch(/^src\/a\.ts:2:4: member-name\n {2}Remove it.*dict add NAME --own/m);
    expect(stderr).toContain('ERROR: ***.txt: UTF-32');
    expect(stderr).toContain(
      'Checked 3 files for 2 names: 4 findings. Skipped 1 binary file. 1 file could not be read.',
    );
    expect(pc.auditLines()).toEqual([]);
  });

  it.each(['text', 'json', 'sarif'])('shows names in %s only with --show', async (format) => {
    const pc = project(FILES);
    const hidden = await pc.run(['check', '--format', format, '.', 'kagerou-wms.md']);
    expect(hidden.stdout + hidden.stderr).not.toMatch(/kagerou|marubishi/i);
    const { stdout } = await pc.run(['check', '--format', format, '--show']);
    expect(stdout).toMatch(/docs\/marubishi(?: |%20)migration\.md[^]*kagerou-wms/);
  });

  it('writes SARIF with a rule and a place for each result, and with its errors', async () => {
    const { version, runs } = JSON.parse((await project(FILES).run(['check', '--format', 'sarif'])).stdout);
    const [{ tool, results, invocations }] = runs;
    expect(version).toBe('2.1.0');
    expect(tool.driver.rules.map(({ id }) => id)).toEqual(expect.arrayContaining(results.map(({ ruleId }) => ruleId)));
    expect(results.at(-1).locations).toEqual([
      { physicalLocation: { artifactLocation: { uri: 'src/a.ts' }, region: { startLine: 2, startColumn: 4 } } },
    ]);
    expect(invocations).toMatchObject([
      { executionSuccessful: false, toolExecutionNotifications: [{ level: 'error' }, { level: 'warning' }] },
    ]);
  });

  it("prints a path's control characters as text", async () => {
    const { stdout } = await project({ 'a\n\x1b[2J\u202e.ts': 'Marubishi' }).run(['check']);
    expect(stdout.split('\n')[0]).toBe(String.raw`"a\n\u001b[2J\u202e.ts":1:1: listed-name`);
  });

  it('passes once the client is claimed as the remedy says', async () => {
    const pc = project({ 'a.ts': 'Marubishi' });
    await pc.run(['dict', 'add', 'Marubishi', '--own']);
    expect(await pc.run(['check'])).toMatchObject({ status: 0, stdout: '' });
  });

  it('says in every format when it had nothing to look for', async () => {
    const { status, stdout, stderr } = await machine().run(['check', '--format', 'json']);
    expect({ status, ...JSON.parse(stdout) }).toMatchObject({ status: 0, warnings: [{ code: 'nothing-to-check' }] });
    expect(stderr).toContain('nothing to look for');
  });

  it.each([
    ['--staged', '--commits', 'HEAD'],
    ['--commits=--output=a'],
    ['--staged', '--push', 'origin'],
    ['--message', 'm', 'src'],
    ['..'],
  ])('refuses %s as wrong usage', async (...args) => {
    expect(await project({}).run(['check', ...args])).toMatchObject({ status: 2, stdout: '' });
  });

  it('is what scan points to for a folder', async () => {
    const { status, stderr } = await project(FILES).run(['scan', 'src']);
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining('use `sumikeshi check`') });
  });
});
