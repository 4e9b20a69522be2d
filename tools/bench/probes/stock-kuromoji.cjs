// The baseline: loads stock kuromoji and, given a file, reports how long tokenizing it takes.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const kuromoji = require('kuromoji');

const [file] = process.argv.slice(2);

kuromoji.builder({ dicPath: join(require.resolve('kuromoji/package.json'), '../dict') }).build((error, tokenizer) => {
  if (error) throw error;
  if (file === undefined) return;
  // Line by line with the tokens thrown away, which is how it runs fastest.
  const lines = readFileSync(file, 'utf8').split('\n');
  const start = performance.now();
  for (const line of lines) tokenizer.tokenize(line);
  console.error(`@tokenizing ${performance.now() - start}`);
});
