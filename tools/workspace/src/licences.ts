import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './root.js';

/** The licence of each third-party package that these bundled files come from. */
export function licencesOf(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  return [...folders]
    .sort()
    .map((folder) => {
      const read = (file: string): string => readFileSync(join(ROOT, folder, file), 'utf8').trim();
      const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>;
      const file = readdirSync(join(ROOT, folder)).find((each) => /^licen[cs]e/i.test(each));
      return `${name} ${version} (${license})\n\n${file === undefined ? '' : read(file)}\n`;
    })
    .join(`\n${'-'.repeat(80)}\n\n`);
}
