import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, DEPENDENCIES, type Bench } from '../bench.js';
import { dictionaryOf } from '../notes.js';
import { interleave, time } from '../sampling.js';
import { MEGABYTE, timesRow, type Row } from '../table.js';

const SOURCE_BYTES = 100 * MEGABYTE;
/** A few bundled compilers would otherwise be a third of it. */
const LARGEST_FILE = 2 * MEGABYTE;
const SOURCE = /\.(?:[cm]?[jt]s|json|md)$/;
const SYLLABLES = ['ka', 'shi', 'tsu', 'ne', 'ho', 'ma', 'yu', 'ri', 'wa', 'go'];
const NAME_COUNT = 100;
const ROUNDS = 5;

/** Copies real source into a project, and tells how many files that took. */
function copySource(bench: Bench, project: string): number {
  const paths = readdirSync(DEPENDENCIES, { recursive: true, encoding: 'utf8' })
    .filter((path) => SOURCE.test(path) && !path.startsWith('@sumikeshi') && !path.startsWith('.'))
    .sort();
  let [bytes, files] = [0, 0];
  for (const path of paths) {
    const stats = statSync(join(DEPENDENCIES, path));
    if (!stats.isFile() || stats.size > LARGEST_FILE) continue;
    bench.write(join(project, 'src', path), readFileSync(join(DEPENDENCIES, path), 'utf8'));
    files++;
    bytes += stats.size;
    if (bytes >= SOURCE_BYTES) return files;
  }
  throw new Error('node_modules holds too little source');
}

/** Half are Japanese and half romaji. The source has none of them, so both programs read every byte. */
function namesFor({ writer }: Bench): string[] {
  const syllable = (at: number): string => SYLLABLES[at % SYLLABLES.length]!;
  const romaji = (at: number): string =>
    syllable(at) + syllable(Math.floor(at / SYLLABLES.length)) + syllable(at * 3 + 1) + 'zaki';
  return writer.names(NAME_COUNT / 2).flatMap((name, at) => [`${name}商会`, romaji(at)]);
}

/** Both are whole processes. Git is given the C locale, in which it is fastest. */
export async function measureCheck(bench: Bench): Promise<Row[]> {
  const files = copySource(bench, 'large');
  const names = namesFor(bench);
  bench.write('large-home/.claude/rules/client-redaction.yaml', dictionaryOf(names));
  const env = { HOME: join(bench.folder, 'large-home'), PATH: process.env['PATH'], LC_ALL: 'C' };
  const options = { cwd: join(bench.folder, 'large'), env };
  for (const args of [['init'], ['add', '--all', '--force']])
    execFileSync('git', args, { ...options, stdio: 'ignore' });
  const grep = ['grep', '-i', '-F', '-f', bench.write('names.txt', names.join('\n'))];

  const { ours, git } = await interleave(ROUNDS, {
    ours() {
      const { ms, stderr } = bench.run([CLI, 'check'], options);
      if (!stderr.includes(`Checked ${files} files for ${NAME_COUNT} names`)) throw new Error(stderr);
      return ms;
    },
    git: () =>
      time(() => {
        if (spawnSync('git', grep, options).status !== 1) throw new Error('git grep failed, or found a name');
      }),
  });
  return [timesRow(['`check`, 100 MB of source and 100 names', ours], ['`git grep -i -F`', git], 10)];
}
