import type { Random } from '../random.js';
import type { Filler } from './grammar.js';

const ATTEMPTS = 20;

/** Invents words that sound like the models, by joining the start of one to the end of another at a shared letter. */
export function blendWords(models: readonly string[], shortest: number, longest: number): Filler {
  const real = new Set(models);
  const tails = new Map<string, string[]>();
  for (const model of models) {
    for (let at = 1; at < model.length - 1; at++) {
      const list = tails.get(model[at]!) ?? [];
      tails.set(model[at]!, list);
      list.push(model.slice(at));
    }
  }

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
