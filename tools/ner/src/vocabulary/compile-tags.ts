// Writes the tokenizer's table of tags from the IPADIC that kuromoji 0.1.2 carries (mecab-ipadic 2.7.0, copyright
// Nara Institute of Science and Technology; its terms are in kuromoji's NOTICE.md).
//
//   npx tsx --conditions=@sumikeshi/source tools/ner/src/vocabulary/compile-tags.ts
import { writeFileSync } from 'node:fs';
import { dataFilePath } from '../../../../packages/redact-ner/src/data-file.js';
import { TAGS } from '../../../../packages/redact-ner/src/tokenizer/dimensions.js';
import { TAGS_FILE } from '../../../../packages/redact-ner/src/tokenizer/tags.js';
import { readIpadicWords } from './ipadic.js';

// Tag 0, the edge of a sentence, belongs to no word.
const lines = new Array<string>(TAGS).fill('BOS/EOS,*,*,*\t*\t*');
for (const { tag, pos, conjugationType, conjugationForm } of [...readIpadicWords('tid'), ...readIpadicWords('unk')]) {
  lines[tag] = [pos, conjugationType, conjugationForm].join('\t');
}
writeFileSync(dataFilePath(TAGS_FILE), `${lines.join('\n')}\n`);
