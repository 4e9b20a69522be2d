// BM25, with statistics over all the projects that were asked.
import type { Range } from '@sumikeshi/text';
import type { NoteIndex } from '../index/note-index.js';
import type { Concept, Wording } from '../matching/query.js';
import { LEAST_FOR_A_HIT } from '../thesaurus.js';
import type { Field } from './passage.js';

/** BM25's k1 and b. */
const SATURATION = 1.6;
const LENGTH_EFFECT = 0.45;
/** The most that another word counts for beside the typed one. With nothing else to go by, the typed one comes first. */
const EXPANSION_WEIGHT = { amongOthers: 0.9, alone: 0.35 };
/** A typed word that is rare in the notes is taken to be this much as common as their own word for the thing. */
const SHARED_COUNT = 0.4;
/** 記録 may stand for both ログ and 保持, but it is still one word. It counts in full for the closer of them only. */
const REPEAT_WEIGHT = 0.3;

export interface Score {
  readonly value: number;
  /** For each concept, how alike its best wording in the text is to the typed word. It is 0 for one that is absent. */
  readonly likenesses: readonly number[];
  /** The wordings that are there. */
  readonly found: readonly Wording[];
  /** Whether any wording that makes a hit is there. */
  readonly matches: boolean;
}

const makesHit = ({ weak }: Concept, likeness: number): boolean => !weak && likeness >= LEAST_FOR_A_HIT;

/** Scores texts for one query. */
export class Scoring {
  readonly #concepts: readonly Concept[];
  readonly #indexes: readonly NoteIndex[];
  /** For each wording of each concept, and each index, the units that may have it. */
  readonly #lists: number[][][][];
  /** For each wording of each concept. It is 0 for one that no note has. */
  readonly #weights: number[][];
  /** For each term, the wording in which it is closest to a typed word. */
  readonly #closest: Map<string, Wording>;
  readonly #units: number;
  readonly #meanLength: number;

  constructor(concepts: readonly Concept[], indexes: readonly NoteIndex[]) {
    this.#concepts = concepts;
    const wordings = concepts.flatMap(({ wordings: each, weight }) => each.map((wording) => ({ wording, weight })));
    const closenessOf = ({ wording, weight }: (typeof wordings)[number]): number =>
      weight * wording.likeness + Number(wording.typed);
    wordings.sort((a, b) => closenessOf(a) - closenessOf(b));
    this.#closest = new Map(wordings.map(({ wording }) => [wording.term.id, wording]));
    this.#units = indexes.reduce((sum, { data }) => sum + data.lengths.length, 0);
    this.#meanLength = indexes.reduce((sum, { data }) => data.lengths.reduce((a, b) => a + b, sum), 0) / this.#units;
    this.#indexes = indexes;
    this.#lists = concepts.map((each) =>
      each.wordings.map(({ term }) => indexes.map((index) => index.withAll(term.keys))),
    );
    const countOf = (lists: readonly number[][]): number => lists.reduce((sum, { length }) => sum + length / 2, 0);
    this.#weights = concepts.map((concept, at) => this.#weightsOf(concept, this.#lists[at]!.map(countOf)));
  }

  /** The most that each unit of an index can score without the `ignored` wordings. It is 0 for one that cannot be a hit. */
  boundsIn(index: NoteIndex, ignored: ReadonlySet<Wording>): Float64Array {
    const [{ lengths }, shelf] = [index.data, this.#indexes.indexOf(index)];
    const { length } = lengths;
    const [bounds, best, isHit] = [new Float64Array(length), new Float64Array(length), new Uint8Array(length)];
    this.#concepts.forEach((concept, conceptAt) => {
      best.fill(0);
      concept.wordings.forEach((wording, wordingAt) => {
        const list = ignored.has(wording) ? [] : this.#lists[conceptAt]![wordingAt]![shelf]!;
        const [weight, hits] = [this.#weights[conceptAt]![wordingAt]!, Number(makesHit(concept, wording.likeness))];
        for (let at = 0; at < list.length; at += 2) {
          const unit = list[at]!;
          const gain = Math.max(0, weight * this.#saturated(list[at + 1]!, lengths[unit]!) - best[unit]!);
          bounds[unit]! += gain;
          best[unit]! += gain;
          isHit[unit]! |= hits;
        }
      });
    });
    return bounds.map((bound, unit) => bound * isHit[unit]!);
  }

  /** The true score of a passage. An occurrence that `isHidden` does not count. */
  score(fields: readonly Field[], length: number, isHidden?: (range: Range) => boolean): Score {
    let value = 0;
    const found: Wording[] = [];
    const likenesses = this.#concepts.map(({ wordings }, concept) => {
      let [best, closest] = [0, 0];
      wordings.forEach((wording, at) => {
        const weight = this.#weights[concept]![at]!;
        let count = 0;
        for (const field of weight === 0 ? [] : fields) {
          for (const place of wording.term.find(field.searched)) {
            if (!isHidden?.(field.sourceRange(place))) count += place.fit * field.weight;
          }
        }
        if (count === 0) return;
        found.push(wording);
        best = Math.max(best, weight * this.#saturated(count, length));
        closest = Math.max(closest, wording.likeness);
      });
      value += best;
      return closest;
    });
    return {
      value,
      likenesses,
      found,
      matches: this.#concepts.some((concept, at) => makesHit(concept, likenesses[at]!)),
    };
  }

  /** No other word counts as rarer than the typed one, so that it never outweighs it. */
  #weightsOf({ wordings, weight, commonness }: Concept, counts: readonly number[]): number[] {
    const expansion = EXPANSION_WEIGHT[this.#concepts.length === 1 ? 'alone' : 'amongOthers'];
    const shareOf = ({ typed, likeness }: Wording): number => (typed ? 1 : SHARED_COUNT * likeness ** 2);
    const shared = Math.max(...wordings.map((wording, at) => counts[at]! * shareOf(wording)));
    return wordings.map((wording, at) => {
      const { likeness, typed, term } = wording;
      const repeat = this.#closest.get(term.id) === wording ? 1 : REPEAT_WEIGHT;
      // A few notes cannot tell which word is the rarer, so software writing at large counts as one more note.
      const count = Math.max(shared, counts[at]!) + commonness;
      const rarity = Math.log(1 + (this.#units + 1 - count + 0.5) / (count + 0.5));
      return counts[at] === 0 ? 0 : weight * (typed ? 1 : expansion * repeat * Math.sqrt(likeness)) * rarity;
    });
  }

  #saturated(count: number, length: number): number {
    const damping = SATURATION * (1 - LENGTH_EFFECT + (LENGTH_EFFECT * length) / this.#meanLength);
    return (count * (SATURATION + 1)) / (count + damping);
  }
}
