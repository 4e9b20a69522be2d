import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFolder } from '../lexicon/sources.js';

/** Installed packages under the MIT or ISC licence with long manuals. */
const MANUALS = ['debug', 'enquirer', 'ignore', 'magic-string', 'micromatch', 'mustache', 'proper-lockfile', 'semver'];
const SHORTEST_LINE = 12;
const LONGEST_LINE = 200;
/** The lines that credit people and firms are not name-free. */
const CREDIT = /https?:|@|copyright|author|thanks|sponsor|<\w/i;

/** Real English about software, with its Markdown and code: the comments of Node's type files, and some manuals. */
export function readEnglishProse(): string[] {
  const types = packageFolder('@types/node');
  const comments = readdirSync(types)
    .filter((file) => file.endsWith('.d.ts'))
    .sort()
    .flatMap((file) => readFileSync(join(types, file), 'utf8').match(/(?<=^ *\* ).+/gm) ?? []);
  const manuals = MANUALS.flatMap((name) => readFileSync(join(packageFolder(name), 'README.md'), 'utf8').split('\n'));
  const lines = new Set([...comments, ...manuals].map((line) => line.trim()));
  return [...lines].filter((line) => line.length >= SHORTEST_LINE && line.length <= LONGEST_LINE && !CREDIT.test(line));
}
