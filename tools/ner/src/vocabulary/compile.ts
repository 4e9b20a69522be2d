// Compiles common-katakana.bin and common-words.bin in packages/redact-ner/data. The same sources give the same bytes.
//
//   apt-get install edict enamdict wamerican
//   npx tsx --conditions=@sumikeshi/source tools/ner/src/vocabulary/compile.ts CORPORA/prose-train.jsonl
//
// Sources and licences:
// - EDICT (words) and ENAMDICT (names to leave out), Electronic Dictionary Research and Development Group,
//   as Debian's edict and enamdict: the EDRDG licence, CC BY-SA.
// - SCOWL, by Kevin Atkinson and others, as Debian's wamerican: its permissive licence.
// - Katakana words counted in JavaScript Primer (asciidwango/js-primer), the Vue documentation in Japanese
//   (vuejs-translations/docs-ja) and Future's architecture guidelines (future-architect/arch-guidelines): CC BY 4.0.
// - IPADIC 2.7.0 (common nouns), Nara Institute of Science and Technology, as kuromoji carries it: the terms in its NOTICE.md.
// - The lists in words/, written for this project by a model: MIT.
import { writeFileSync } from 'node:fs';
import { dataFilePath } from '../../../../packages/redact-ner/src/data-file.js';
import { KATAKANA_FILE, WORDS_FILE } from '../../../../packages/redact-ner/src/vocabulary/vocabulary.js';
import { readIpadicNouns } from './ipadic.js';
import { compileKatakana } from './katakana-words.js';
import { compileOrdinaryWords } from './ordinary-words.js';
import { readCommonEntries, readNameEntries, readProse } from './sources.js';

const [prosePath] = process.argv.slice(2);
if (prosePath === undefined) {
  console.error('usage: compile.ts PROSE_TRAIN_JSONL');
  process.exit(2);
}

const common = readCommonEntries();
const prose = readProse(prosePath).map(({ text }) => text);
const files = {
  [KATAKANA_FILE]: compileKatakana({ common, names: readNameEntries(), nouns: readIpadicNouns(), prose }),
  [WORDS_FILE]: await compileOrdinaryWords(common),
};
for (const [name, bytes] of Object.entries(files)) {
  writeFileSync(dataFilePath(name), bytes);
  console.log(`${name}: ${bytes.length} bytes`);
}
