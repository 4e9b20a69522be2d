// Checks the page that `npm run demo` wrote, by plain comparison and so without trusting the product's own matcher.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readDictionary } from '@sumikeshi/redact-dict';
import { ROOT } from './root.js';

const plain = (text: string): string => text.normalize('NFKC').toLowerCase();

const examples = join(ROOT, 'examples');
const page = plain(readFileSync(join(examples, 'my-app/report.html'), 'utf8'));
const entries = readdirSync(examples)
  .map((project) => join(examples, project, '.claude/rules/client-redaction.yaml'))
  .filter((path) => existsSync(path))
  .flatMap((path) => readDictionary(path));
const names = entries.flatMap(({ name, aliases = [] }) => [name, ...aliases]);

const faults = names.filter((name) => page.includes(plain(name))).map((name) => `The page shows ${name}.`);
if (!entries.some(({ marker }) => page.includes(plain(marker))))
  faults.push('The page has no marker of a listed name.');

// What examples/README.md says that the demo shows.
const claims = {
  'a note found by a synonym': page.includes('認証'),
  'a reviewed result': page.includes('レビュー済み'),
  'one that is not reviewed': page.includes('未レビュー'),
  'the own name': page.includes('こもれび音楽教室'),
  'the learnt name hidden': page.includes('では会社でひとつの') && !page.includes('つばめ'),
};
for (const [claim, holds] of Object.entries(claims)) if (!holds) faults.push(`The page lacks ${claim}.`);

console.log(faults.join('\n') || `The page holds none of the ${names.length} listed names.`);
process.exitCode = faults.length === 0 ? 0 : 1;
