// Compiles the word lists in packages/redact-ner/data, whose NOTICE credits the sources. The same sources give the same bytes.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataFilePath } from '../../../../packages/redact-ner/src/data-file.js';
import { READINGS_FILE } from '../../../../packages/redact-ner/src/forms/readings.js';
import { TAGS_FILE } from '../../../../packages/redact-ner/src/tokenizer/tags.js';
import { KATAKANA_FILE, PUBLIC_FILE, WORDS_FILE } from '../../../../packages/redact-ner/src/vocabulary/vocabulary.js';
import { requireTokenizer, runCommand, userPath } from '../command.js';
import { readWritings } from '../documents.js';
import { readSources } from '../lexicon/sources.js';
import { compileReadings } from './compile-readings.js';
import { compileTags } from './ipadic.js';
import { compileKatakana } from './katakana-words.js';
import { compileOrdinaryWords } from './ordinary-words.js';
import { compilePublicWords } from './public-words.js';

await runCommand(async () => {
  const [folder] = process.argv.slice(2);
  if (folder === undefined) throw new Error('Usage: npm run vocabulary -w tools/ner -- FOLDER');
  const prose = readWritings(join(userPath(folder), 'prose-train.jsonl'));
  const documents = readWritings(join(userPath(folder), 'docs-train.jsonl'));
  const [sources, tokenizer] = [readSources(), await requireTokenizer()];
  const files = {
    [TAGS_FILE]: compileTags(),
    [KATAKANA_FILE]: compileKatakana(sources, prose, documents),
    [WORDS_FILE]: compileOrdinaryWords(sources, tokenizer),
    [PUBLIC_FILE]: compilePublicWords([...prose, ...documents], sources, tokenizer),
    [READINGS_FILE]: compileReadings(sources),
  };
  for (const [name, bytes] of Object.entries(files)) {
    writeFileSync(dataFilePath(name), bytes);
    console.log(`${name}: ${bytes.length} bytes`);
  }
});
