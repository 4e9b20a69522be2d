import { readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { listFiles, tempFolder, writeFiles } from '@sumikeshi/testing';
import { describe, expect, inject, it } from 'vitest';
import { readManifest, WORKSPACES } from '../src/workspaces.js';
import { git, run, USER_ENV } from './shell.js';

const { repository } = inject('release');

const EARLIER = '## 0.0.1\n\nFirst release.\n';

/** A clone whose only changeset asks for this bump, and whose changelog starts with `unreleased`. */
async function waiting(bump: string, unreleased: string) {
  const clone = tempFolder();
  await git(clone, 'clone', '--quiet', repository, '.');
  for (const file of listFiles(join(clone, '.changeset'))) if (file.endsWith('.md')) rmSync(file);
  writeFiles(clone, {
    '.changeset/change.md': `---\n${bump}\n---\n\nMend a fault.\n`,
    'CHANGELOG.md': `# Changelog\n\n${unreleased}${EARLIER}`,
  });
  return clone;
}

function versionPackages(clone: string) {
  const PATH = `${join(repository, 'node_modules/.bin')}${delimiter}${USER_ENV.PATH}`;
  return run(clone, ['npm', 'run', 'version-packages'], { env: { ...USER_ENV, PATH } });
}

async function release(bump: string) {
  const clone = await waiting(bump, '## Unreleased\n\nA fault is mended.\n\n');
  await versionPackages(clone);

  const read = (path: string) => readFileSync(join(clone, path), 'utf8');
  const lock = JSON.parse(read('package-lock.json'));
  const bumped = [];
  for (const folder of ['', ...WORKSPACES]) {
    const { version, dependencies } = readManifest(join(clone, folder));
    expect(lock.packages[folder].version, folder).toBe(version);
    expect(lock.packages[folder].dependencies ?? {}, folder).toEqual(dependencies ?? {});
    if (version !== readManifest(join(repository, folder)).version) bumped.push(folder || 'the root');
  }
  expect(lock.version).toBe(readManifest(join(clone, 'apps/cli')).version);
  expect(JSON.parse(read('.claude-plugin/plugin.json')).version).toBe(lock.version);
  expect(read('CHANGELOG.md')).toBe(`# Changelog\n\n## ${lock.version}\n\nA fault is mended.\n\n${EARLIER}`);
  expect(read('package-lock.json')).not.toMatch(/"resolved": "\w+:/);
  return { bumped, read };
}

describe('npm run version-packages', () => {
  it('bumps one library, and of the rest only the root package that bundles it', async () => {
    const { bumped, read } = await release('"@sumikeshi/redact-dict": patch');
    expect(bumped).toEqual(['the root', 'packages/redact-dict', 'apps/cli']);
    expect(read('packages/redact-dict/CHANGELOG.md')).toContain('Mend a fault.');
  });

  it('raises the root package for a change to the MCP server, and by as much', async () => {
    const { bumped, read } = await release('"@sumikeshi/mcp": major');
    expect(bumped).toEqual(['the root', 'apps/cli', 'apps/mcp']);
    expect(JSON.parse(read('package.json')).version).toMatch(/^[1-9]\d*\.0\.0$/);
  });

  it('moves the root package with the CLI', async () => {
    expect((await release('"@sumikeshi/cli": minor')).bumped).toEqual(['the root', 'apps/cli']);
  });

  it('carries a breaking change up to the pipeline, and to no other layer', async () => {
    const { bumped } = await release('"@sumikeshi/report": major');
    expect(bumped.filter((folder) => folder.startsWith('packages/'))).toEqual(['packages/pipeline', 'packages/report']);
  });

  it('gives a tool the new range of a library, but no version or changelog', async () => {
    const { bumped, read } = await release('"@sumikeshi/pipeline": major');
    expect(bumped).toEqual(['the root', 'packages/pipeline', 'apps/cli', 'apps/mcp']);
    const { version } = JSON.parse(read('packages/pipeline/package.json'));
    expect(JSON.parse(read('tools/bench/package.json')).dependencies['@sumikeshi/pipeline']).toBe(`^${version}`);
    expect(() => read('tools/bench/CHANGELOG.md')).toThrow('ENOENT');
  });

  it.each([
    ['no', ''],
    ['an empty', '## Unreleased\n\n'],
  ])('changes nothing while the changelog has %s section for the release', async (_, unreleased) => {
    const clone = await waiting('"@sumikeshi/report": patch', unreleased);
    const status = async () => (await git(clone, 'status', '--porcelain')).stdout;
    const before = await status();
    await expect(versionPackages(clone)).rejects.toThrow('under "## Unreleased"');
    expect(await status()).toBe(before);
  });
});
