import type { Range } from '@sumikeshi/text';
import type { Example } from '../corpus.js';

export const SCORED_TYPES = ['person', 'company', 'org', 'place'] as const;
export type ScoredType = (typeof SCORED_TYPES)[number];

/** Percentages. A type of which the corpus has no name is left out. */
export interface Figures extends Partial<Record<ScoredType, number>> {
  readonly collateral: number;
}

const LETTER = /[\p{L}\p{N}\ud800-\udfff]/u;
/** These may stay or go. The list is the published scorer's, and so shorter than the detector's own. */
const LEGAL_FORM =
  /(?:株式|有限|合同|合資|合名|相互)会社|(?:一般|公益)?(?:社団|財団)法人|(?:学校|医療|社会福祉|独立行政|特定非営利活動|国立大学)法人/g;

function cover(length: number, ranges: readonly Range[]): Uint8Array {
  const covered = new Uint8Array(length);
  for (const { start, end } of ranges) covered.fill(1, start, end);
  return covered;
}

/** The share of names with every letter hidden, and the share of letters outside any name that were hidden. */
export function score(examples: readonly Example[], findSpans: (text: string) => readonly Range[]): Figures {
  const names = new Map<string, { all: number; hidden: number }>(
    SCORED_TYPES.map((type) => [type, { all: 0, hidden: 0 }]),
  );
  let plain = 0;
  let lost = 0;
  for (const { text, entities } of examples) {
    const hidden = cover(text.length, findSpans(text));
    const inName = cover(text.length, entities);
    const bare = text.replace(LEGAL_FORM, (form) => ' '.repeat(form.length));
    const letters = [...hidden.keys()].filter((at) => LETTER.test(bare[at]!));
    for (const { start, end, type } of entities) {
      const own = letters.filter((at) => at >= start && at < end);
      const tally = names.get(type);
      if (tally === undefined || own.length === 0) continue;
      tally.all++;
      if (own.every((at) => hidden[at] === 1)) tally.hidden++;
    }
    for (const at of letters.filter((letter) => inName[letter] === 0)) {
      plain++;
      lost += hidden[at]!;
    }
  }
  const rates = [...names]
    .filter(([, { all }]) => all > 0)
    .map(([type, { all, hidden }]) => [type, (100 * hidden) / all]);
  return { ...(Object.fromEntries(rates) as Partial<Figures>), collateral: plain === 0 ? 0 : (100 * lost) / plain };
}
