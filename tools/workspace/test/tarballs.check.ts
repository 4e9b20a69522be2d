import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { describe, expect, inject, it } from 'vitest';
import { run } from './shell.js';

const { folder, repository, tarballs } = inject('release');

const PAPERS = /^(package\.json|LICENSE|NOTICE|README(\.ja)?\.md|CHANGELOG\.md)$/;
const ASSETS = /^(data\/([\w-]+\.(bin|tsv|txt)|cmaps\/[\w-]+\.bcmap|NOTICE)|templates\/[\w/-]+\.(html\.template|css))$/;
const IN_LIBRARY = /^dist\/[\w/-]+(\.generated)?\.(js|d\.ts)$/;
const IN_ROOT_DIST =
  /^(js\/[\w-]+\.c?js|types\/[\w/-]+\.d\.ts|(plugin-)?skills\/[\w-]+\/SKILL\.md|THIRD-PARTY-LICENSES)$/;
const BESIDE_ROOT_DIST = /^((schemas|\.claude-plugin)\/[\w.-]+\.json|docs\/[\w./-]+\.(md|png|svg))$/;

function belongs(name: string, file: string) {
  if (name !== 'sumikeshi') return [PAPERS, ASSETS, IN_LIBRARY].some((pattern) => pattern.test(file));
  const patterns = file.startsWith('dist/') ? [ASSETS, IN_ROOT_DIST] : [PAPERS, BESIDE_ROOT_DIST];
  return patterns.some((pattern) => pattern.test(file.replace(/^dist\//, '')));
}

const unpack = async (path: string, ...files: string[]) => (await run(folder, ['tar', '-xzOf', path, ...files])).stdout;

describe.each(Object.entries(tarballs))('the tarball of %s', (name, { path, files }) => {
  it('gives publint nothing to say', async () => {
    const { messages, pkg } = await publint({ pack: { tarball: new Uint8Array(readFileSync(path)).buffer } });
    expect(messages.map((message) => formatMessage(message, pkg, { color: false }))).toEqual([]);
  });

  it('has a README and the licence, and no stray file', () => {
    expect(files).toEqual(expect.arrayContaining(['README.md', 'LICENSE']));
    expect(files.filter((file) => !belongs(name, file))).toEqual([]);
  });
});

describe('the root tarball', () => {
  const { path, files } = tarballs.sumikeshi;

  it('has the changelog', () => {
    expect(files).toContain('CHANGELOG.md');
  });

  it('holds nothing from an earlier build, and no path of the machine that built it', async () => {
    expect(files).not.toContain('dist/js/chunk-STALE.js');
    expect((await unpack(path)).includes(repository)).toBe(false);
  });

  it.each(['redact-ner', 'memory-search', 'office'])(
    "credits the sources of %s's data, as its own tarball does",
    async (name) => {
      const notice = readFileSync(join(repository, 'packages', name, 'NOTICE'), 'utf8');
      expect(await unpack(path, 'package/dist/data/NOTICE')).toContain(notice);
      expect(await unpack(tarballs[`@sumikeshi/${name}`].path, 'package/NOTICE')).toBe(notice);
    },
  );

  it('carries the licence text of each package that it inlines', async () => {
    const licences = (await unpack(path, 'package/dist/THIRD-PARTY-LICENSES')).split(/\n-{80}\n\n/);
    const nameOf = (licence: string) => licence.split(' ')[0];
    expect(licences.map(nameOf)).toEqual(
      expect.arrayContaining(['@modelcontextprotocol/server', 'commander', 'mustache', 'parse5', 'yaml', 'zod']),
    );
    expect(licences.filter((licence) => !/copyright/i.test(licence)).map(nameOf)).toEqual([]);
  });
});
