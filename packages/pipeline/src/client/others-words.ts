// The one verdict says what would be hidden. On the client's page nothing is, so what remains to ask is whose each thing is.
import { THIS_PROJECT, type Member } from '@sumikeshi/group-config';
import type { Item } from '@sumikeshi/redact-ner';
import { plain } from '@sumikeshi/review';
import type { Range } from '@sumikeshi/text';
import { findValueSpans, type Value } from '../formats/values.js';
import type { Layer2 } from '../layers/layer2.js';

export type Owner = 'credential' | 'dictionary-name' | 'other-project';

/** For each value, its credentials, other clients' declared names, and what other members have and this project does not. */
export function findOthersWords(
  layer2: Layer2,
  others: readonly Member[],
  values: readonly Value[],
): (Range & { readonly rule: Owner })[][] {
  const { evidence, reviews } = layer2;
  const members = others.map((member) => ({
    has: (word: string): boolean => evidence!.others.get(member.label)!.has(word),
    keeps: new Set(reviews.of(member)?.keptWords.map(plain)),
  }));

  function ruleFor({ rule, type, knownAs, isGuess, word, reason }: Item): Owner | undefined {
    if (rule === 'credential') return 'credential';
    if (knownAs === 'declared-name') return 'dictionary-name';
    // Two projects often come to the same sum, which names no one.
    if (type === 'amount') return undefined;
    if (knownAs === 'dependency' || evidence!.own.has(word)) return undefined;
    const holders = members.filter(({ has }) => has(word));
    if (holders.length === 0) return knownAs === 'sure-name' ? 'other-project' : undefined;
    // A search shows the vendor that a review found to be public, so it may well be proposed here.
    const isPublic = isGuess && reason !== 'review' && holders.every(({ keeps }) => keeps.has(plain(word)));
    return isPublic ? undefined : 'other-project';
  }

  const judge = (texts: readonly string[]): Item[][] =>
    layer2.judge(texts.map((text) => ({ text, origin: THIS_PROJECT }))).map(({ items }) => items!);
  return findValueSpans(judge, values).map((items) =>
    items.flatMap((item) => {
      const rule = ruleFor(item);
      return rule === undefined ? [] : { start: item.start, end: item.end, rule };
    }),
  );
}
