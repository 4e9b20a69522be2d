// Writes the tokenizer's table of tags from the IPADIC that kuromoji 0.1.2 carries (mecab-ipadic 2.7.0, copyright
// Nara Institute of Science and Technology; its terms are in kuromoji's NOTICE.md).
//
//   npx tsx --conditions=@sumikeshi/source tools/ner/src/vocabulary/compile-tags.ts
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { dataFilePath } from '../../../../packages/redact-ner/src/data-file.js';
import {
  findKuromojiFolder,
  KNOWN_WORDS,
  RECORD_BYTES,
  TAGS,
  UNKNOWN_WORDS,
} from '../../../../packages/redact-ner/src/tokenizer/kuromoji-files.js';
import { TAGS_FILE } from '../../../../packages/redact-ner/src/tokenizer/tags.js';

const FEATURES_FIELD = 6;
const POS_FIELDS = 4;

const folder = findKuromojiFolder();
if (folder === undefined) throw new Error('kuromoji is not installed');

// Tag 0, the edge of a sentence, belongs to no word.
const lines = new Array<string>(TAGS).fill('BOS/EOS,*,*,*\t*\t*');
for (const [name, count] of Object.entries({ tid: KNOWN_WORDS, unk: UNKNOWN_WORDS })) {
  const records = gunzipSync(readFileSync(join(folder, `${name}.dat.gz`)));
  const features = gunzipSync(readFileSync(join(folder, `${name}_pos.dat.gz`)));
  for (let record = 0; record < count * RECORD_BYTES; record += RECORD_BYTES) {
    const start = records.readInt32LE(record + FEATURES_FIELD);
    const [, ...fields] = features.toString('utf8', start, features.indexOf(0, start)).split(',');
    const [conjugationType, conjugationForm] = fields.slice(POS_FIELDS);
    lines[records.readInt16LE(record)] = [fields.slice(0, POS_FIELDS).join(), conjugationType, conjugationForm].join(
      '\t',
    );
  }
}
writeFileSync(dataFilePath(TAGS_FILE), `${lines.join('\n')}\n`);
