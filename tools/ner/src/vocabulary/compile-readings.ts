import { toHiragana } from 'wanakana';
import { LONGEST_SPELLING } from '../../../../packages/redact-ner/src/forms/readings.js';
import { readDebianFile } from '../lexicon/debian-file.js';
import { findFrequentNames } from '../lexicon/frequent-names.js';
import type { Sources } from '../lexicon/sources.js';
import { HIRAGANA, KANJI } from '../lexicon/spellings.js';

/** A verb in a name takes its noun form: 飼う gives the かい of 鵜飼. */
const NOUN_FORM: Readonly<Record<string, string>> = {
  う: 'い',
  く: 'き',
  ぐ: 'ぎ',
  す: 'し',
  つ: 'ち',
  ぶ: 'び',
  む: 'み',
  る: 'り',
};

function formsOf(reading: string): string[] {
  const [stem = '', ending = ''] = toHiragana(reading.replaceAll('-', ''), { passRomaji: true }).split(/[.。]/);
  return ending === '' ? [stem] : [stem, stem + (NOUN_FORM[ending] ?? ending.slice(0, -1))];
}

/** Each kanji with its Chinese and native readings. Those that only given names use are too many to be of use. */
function readKanji(): { spelling: string; reading: string }[] {
  return readDebianFile('/usr/share/edict/kanjidic', 'kanjidic', 'euc-jp').flatMap((line) => {
    const [kanji = '', ...fields] = line.split(/ T\d | \{/)[0]!.split(' ');
    const readings = fields.filter((field) => /^[-.ぁ-ヶー]+$/.test(field)).flatMap(formsOf);
    return readings.map((reading) => ({ spelling: kanji, reading }));
  });
}

/** The lines of readings.tsv: a spelling in kanji, a tab, and its readings between spaces, in the order of their bytes. */
export function compileReadings(sources: Sources): Buffer {
  const { surnames, givenNames } = findFrequentNames(sources);
  const entries = [
    ...readKanji(),
    ...surnames,
    ...givenNames.filter(({ spelling }) => spelling.length > 1),
    ...sources.jumanNames.filter(({ notes }) => notes.includes('地名:日本')),
    ...sources.names.filter(({ codes, spelling }) => codes.has('s') && spelling.length > 1),
    ...sources.words.filter(({ codes, spelling }) => codes.has('P') && codes.has('n') && spelling.length > 1),
  ];
  const readings = new Map<string, Set<string>>();
  for (const { spelling, reading } of entries) {
    if (!KANJI.test(spelling) || spelling.length > LONGEST_SPELLING || !HIRAGANA.test(reading)) continue;
    readings.set(spelling, (readings.get(spelling) ?? new Set<string>()).add(reading));
  }
  const lines = Array.from(readings, ([spelling, all]) => Buffer.from(`${spelling}\t${[...all].join(' ')}\n`));
  return Buffer.concat(lines.sort(Buffer.compare));
}
