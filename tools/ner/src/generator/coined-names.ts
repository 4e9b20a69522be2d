import { groupBy } from '../groups.js';
import type { Random } from '../random.js';
import type { Filler } from './grammar.js';

const ATTEMPTS = 20;

/** Invents words that sound like the models, by joining the start of one to the end of another at a shared letter. */
export function blendWords(models: readonly string[], shortest: number, longest: number): Filler {
  const real = new Set(models);
  const endings = models.flatMap((model) => Array.from({ length: model.length - 2 }, (_, at) => model.slice(at + 1)));
  const tails = groupBy(endings, (tail) => tail[0]!);

  function blend(random: Random): string {
    const model = random.pick(models);
    const cut = 1 + random.below(model.length - 1);
    return model.slice(0, cut) + random.pick(tails.get(model[cut]!) ?? [model.slice(cut)]);
  }

  return (random) => {
    let word = blend(random);
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      if (word.length >= shortest && word.length <= longest && !real.has(word)) break;
      word = blend(random);
    }
    return word;
  };
}
