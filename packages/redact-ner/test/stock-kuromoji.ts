import { createRequire } from 'node:module';
import { findKuromojiFolder } from '../src/tokenizer/kuromoji-files.js';
import { UNKNOWN_ENTRY } from '../src/tokenizer/dimensions.js';
import type { Tokenizer } from '../src/tokenizer/tokenizer.js';

/** Tokenizes with kuromoji's own code, giving each token as `describeTokens` does. */
export async function loadStockKuromoji() {
  const builder = createRequire(import.meta.url)('kuromoji').builder({ dicPath: findKuromojiFolder() });
  const stock = await new Promise((resolve, reject) => {
    builder.build((error, built) => (error ? reject(error) : resolve(built)));
  });
  return (text: string): string[] =>
    stock.tokenize(text).map((token) => {
      const known = token.word_type === 'KNOWN';
      const words = known ? stock.token_info_dictionary : stock.unknown_dictionary;
      const pos = [token.pos, token.pos_detail_1, token.pos_detail_2, token.pos_detail_3].join();
      const cost = words.dictionary.getShort(token.word_id + 4);
      return [token.surface_form, pos, token.conjugated_type, token.conjugated_form, known, cost].join('|');
    });
}

/** Each token's text, grammar, whether it is known, and cost. */
export function describeTokens(tokenizer: Tokenizer, text: string): string[] {
  const { offsets, tags, entries, costs } = tokenizer.tokenize(text);
  return Array.from(tags, (tag, index) => {
    const { pos, conjugationType, conjugationForm } = tokenizer.tags[tag];
    const surface = text.slice(offsets[index], offsets[index + 1]);
    return [surface, pos, conjugationType, conjugationForm, entries[index] !== UNKNOWN_ENTRY, costs[index]].join('|');
  });
}
