// Bundles the workspace into the root package's dist/, which is what users install.
//   --types  also bundles the declarations that the libraries' builds wrote.
//   --prune  removes what earlier builds left. Without it old chunks stay, since a running server may yet import one.
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { pruneFolder, readFolder, updateFolder, type Contents } from './folder-contents.js';
import { licencesOf } from './licences.js';
import { ROOT } from './root.js';
import { bundleScripts } from './scripts.js';
import { APPS } from './workspaces.js';

const { values: flags } = parseArgs({ options: { types: { type: 'boolean' }, prune: { type: 'boolean' } } });

const { scripts, sources } = await bundleScripts();
const WITH_DATA = ['redact-ner', 'memory-search', 'office'].map((name) => join(ROOT, 'packages', name));
const skills = readFolder(join(ROOT, '.claude/skills'));
const folders: Record<string, Contents> = {
  // Code finds these one folder above its own, in a package's dist/ and in the bundle alike.
  data: new Map(WITH_DATA.flatMap((folder) => [...readFolder(join(folder, 'data'))])),
  templates: readFolder(join(ROOT, 'packages/report/templates')),
  skills,
  // Inside a plugin, Claude Code knows a tool only by a name that has the plugin's in it.
  'plugin-skills': new Map(
    [...skills].map(([path, text]) => [
      path,
      String(text).replaceAll('mcp__sumikeshi__', 'mcp__plugin_sumikeshi_sumikeshi__'),
    ]),
  ),
  // Loading TypeScript takes longer than bundling.
  types: flags.types ? await (await import('./declarations.js')).bundleDeclarations() : new Map(),
  js: scripts,
};
const contents = new Map([
  ['data/NOTICE', Buffer.from(WITH_DATA.map((folder) => readFileSync(join(folder, 'NOTICE'), 'utf8')).join('\n\n'))],
  ['THIRD-PARTY-LICENSES', licencesOf(sources)],
  ...Object.entries(folders).flatMap(([folder, files]) =>
    [...files].map(([path, content]) => [`${folder}/${path}`, content] as const),
  ),
]);

const dist = join(ROOT, 'dist');
await updateFolder(dist, contents);
for (const name of APPS) chmodSync(join(dist, 'js', `${name}.js`), 0o755);
if (flags.prune) pruneFolder(dist, contents);
