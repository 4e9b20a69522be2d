// Applies the changesets. The root package bundles every library and both apps, so a change to any of them raises it.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './root.js';
import { readManifest, SHIPPED } from './workspaces.js';

const CHANGESETS = join(ROOT, '.changeset');
const BUMP = /^\s*["']?(@[\w/-]+)["']?\s*:\s*["']?(major|minor|patch)\b/gm;
const LEVELS = ['major', 'minor', 'patch'];
const UNRELEASED = /^## Unreleased(?=\n\s*(?!## )\S)/m;

function replaceIn(file: string, pattern: RegExp, replacement: string): void {
  const path = join(ROOT, file);
  writeFileSync(path, readFileSync(path, 'utf8').replace(pattern, replacement));
}

// The packages' changelogs are generated. The root's is the one that users read, so a person writes it.
if (!UNRELEASED.test(readFileSync(join(ROOT, 'CHANGELOG.md'), 'utf8'))) {
  console.error('Nothing was changed. First describe the release in CHANGELOG.md, under "## Unreleased".');
  process.exit(1);
}

const { name: cli, version: before } = readManifest('apps/cli');
const bundled = SHIPPED.map((folder) => readManifest(folder).name).filter((name) => name !== cli);
const bumps = readdirSync(CHANGESETS)
  .filter((file) => file.endsWith('.md'))
  .flatMap((file) => [...(readFileSync(join(CHANGESETS, file), 'utf8').split('---')[1] ?? '').matchAll(BUMP)])
  .filter(([, name]) => bundled.includes(name!));

// Changesets cannot version the root package. It takes the CLI's version, which is what `--version` prints.
const level = LEVELS.find((each) => bumps.some(([, , bump]) => bump === each));
if (level !== undefined) {
  const names = [...new Set(bumps.map(([, name]) => name))].sort().join(', ');
  writeFileSync(join(CHANGESETS, 'bundled.md'), `---\n'${cli}': ${level}\n---\n\nBundles the changes to ${names}.\n`);
}
execSync('changeset version', { cwd: ROOT, stdio: 'inherit' });

const { version } = readManifest('apps/cli');
for (const file of ['package.json', '.claude-plugin/plugin.json']) {
  replaceIn(file, /"version": "[^"]*"/, `"version": "${version}"`);
}
if (version !== before) replaceIn('CHANGELOG.md', UNRELEASED, `## ${version}`);
