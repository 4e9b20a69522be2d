import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { fold } from '@sumikeshi/text';
import { readDebianFile } from './debian-file.js';
import { readEdict, type EdictEntry } from './edict.js';

/** A noun or suffix of the JUMAN dictionary. */
export interface JumanEntry {
  readonly spelling: string;
  readonly reading: string;
  /** Such as `人名` or `普通名詞`. */
  readonly kind: string;
  /** Such as `カテゴリ:人 人名末尾`. */
  readonly notes: string;
}

function readJuman(file: 'ContentW' | 'Suffix' | 'Noun.koyuu' | 'Wikipedia'): JumanEntry[] {
  return readDebianFile(`/usr/share/mecab/dic/juman/${file}.csv`, 'mecab-jumandic-utf8').flatMap((line) => {
    if (!line.includes(',名詞,') && !line.includes(',名詞性名詞接尾辞,')) return [];
    const [spelling = '', , , , , kind = '', , , , reading = '', notes = ''] = line.split(',');
    return { spelling: fold(spelling, { decode: false }).text, reading, kind, notes };
  });
}

/** The folder of an installed package. */
export function packageFolder(name: string): string {
  const candidates = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const manifest = candidates.map((folder) => join(folder, name, 'package.json')).find((path) => existsSync(path));
  if (manifest === undefined) throw new Error(`${name} is missing. Run: npm ci`);
  return dirname(manifest);
}

/** `path` is a dictionary's name and then the file within its package. */
function readCspellWords(path: string): string[] {
  const [, dictionary, file = ''] = /^([^/]+)\/(.+)/.exec(path)!;
  const bytes = readFileSync(join(packageFolder(`@cspell/dict-${dictionary}`), file));
  const lines = (file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().split('\n');
  return lines.filter((line) => /^\p{L}[\p{L}\d .-]*$/u.test(line));
}

const TOOL_LISTS = [
  'software-terms/dict/software-tools.txt',
  'npm/dict/npm.txt',
  'python/dict/python-common.txt',
  'rust/dict/crates.txt.gz',
  'ruby/dict/gems.txt',
  'data-science/dict/data-science-tools.txt',
];
const TERM_LISTS = [
  'software-terms/dict/softwareTerms.txt.gz',
  'software-terms/dict/computing-acronyms.txt',
  'software-terms/dict/networkingTerms.txt',
  'software-terms/dict/webServices.txt',
  'fullstack/dict/fullstack.txt',
];
const CODE_LISTS = [
  'aws/dict/aws.txt',
  'data-science/dict/data-science.txt',
  'docker/dict/docker-words.txt.gz',
  'dotnet/dict/dotnet.txt',
  'filetypes/filetypes.txt.gz',
  'git/dict/git-terms.txt',
  'golang/dict/go.txt',
  'k8s/dict/k8s.txt',
  'node/dict/node.txt',
  'php/dict/php.txt',
  'python/dict/python.txt',
  'ruby/dict/ruby.txt',
  'rust/dict/rust.txt.gz',
  'shell/dict/shell-all-words.txt',
  'sql/sql.txt.gz',
  'terraform/dict/terraform.txt',
  'typescript/dict/typescript.txt',
];

/** Every list that the lexicon, the vocabulary and the generator are made from. */
export interface Sources {
  readonly names: readonly EdictEntry[];
  readonly words: readonly EdictEntry[];
  readonly jumanNouns: readonly JumanEntry[];
  readonly jumanNames: readonly JumanEntry[];
  readonly jumanTitles: readonly JumanEntry[];
  readonly english: readonly string[];
  readonly people: readonly string[];
  readonly companies: readonly string[];
  /** Terms and tools. */
  readonly software: readonly string[];
  readonly tools: readonly string[];
  /** The keywords and library functions of programming languages. */
  readonly code: readonly string[];
}

export function readSources(): Sources {
  return {
    names: readEdict('enamdict'),
    words: readEdict('edict'),
    jumanNouns: [...readJuman('ContentW'), ...readJuman('Suffix')],
    jumanNames: readJuman('Noun.koyuu'),
    jumanTitles: readJuman('Wikipedia'),
    english: readDebianFile('/usr/share/dict/american-english', 'wamerican').filter((word) => /^\p{L}+$/u.test(word)),
    people: readCspellWords('people-names/dict/people-names.txt'),
    companies: readCspellWords('companies/dict/companies.txt'),
    software: [...TERM_LISTS, ...TOOL_LISTS].flatMap(readCspellWords),
    tools: TOOL_LISTS.flatMap(readCspellWords),
    code: CODE_LISTS.flatMap(readCspellWords),
  };
}
