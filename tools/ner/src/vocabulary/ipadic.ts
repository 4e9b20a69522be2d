import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { TAGS } from '../../../../packages/redact-ner/src/tokenizer/dimensions.js';
import {
  findKuromojiFolder,
  KNOWN_WORDS,
  RECORD_BYTES,
  UNKNOWN_WORDS,
} from '../../../../packages/redact-ner/src/tokenizer/kuromoji-files.js';

const FEATURES_FIELD = 6;
const POS_FIELDS = 4;

interface IpadicWord {
  readonly surface: string;
  readonly tag: number;
  readonly pos: string;
  /** Its type and its form. */
  readonly conjugation: readonly string[];
}

/** kuromoji's known words (`tid`), or those that stand for unknown text (`unk`). */
function readIpadicWords(file: 'tid' | 'unk'): IpadicWord[] {
  const folder = findKuromojiFolder();
  if (folder === undefined) throw new Error('kuromoji is not installed');
  const records = gunzipSync(readFileSync(join(folder, `${file}.dat.gz`)));
  const features = gunzipSync(readFileSync(join(folder, `${file}_pos.dat.gz`)));
  return Array.from({ length: file === 'tid' ? KNOWN_WORDS : UNKNOWN_WORDS }, (_, index) => {
    const record = index * RECORD_BYTES;
    const start = records.readInt32LE(record + FEATURES_FIELD);
    const [surface, ...fields] = features.toString('utf8', start, features.indexOf(0, start)).split(',');
    const conjugation = fields.slice(POS_FIELDS, POS_FIELDS + 2);
    const pos = fields.slice(0, POS_FIELDS).join();
    return { surface: surface!, tag: records.readInt16LE(record), pos, conjugation };
  });
}

/** The nouns that IPADIC has only as common ones. Debian's edict lacks some, such as コンクリート. */
export function readIpadicNouns(): string[] {
  const words = readIpadicWords('tid');
  const names = new Set(words.filter(({ pos }) => pos.includes('固有名詞')).map(({ surface }) => surface));
  return words
    .filter(({ pos, surface }) => /^名詞,(?:一般|サ変接続|形容動詞語幹)/.test(pos) && !names.has(surface))
    .map(({ surface }) => surface);
}

/** The tokenizer's table of tags. IPADIC is the Nara Institute of Science and Technology's: see kuromoji's NOTICE.md. */
export function compileTags(): Buffer {
  // Tag 0, the edge of a sentence, belongs to no word.
  const lines = new Array<string>(TAGS).fill('BOS/EOS,*,*,*\t*\t*');
  for (const { tag, pos, conjugation } of [...readIpadicWords('tid'), ...readIpadicWords('unk')]) {
    lines[tag] = [pos, ...conjugation].join('\t');
  }
  return Buffer.from(`${lines.join('\n')}\n`);
}
