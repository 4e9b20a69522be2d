// BM25, with statistics over all the projects that were asked.
import type { Range } from '@sumikeshi/text';
import type { NoteIndex } from '../index/note-index.js';
import type { Concept, Wording } from '../matching/query.js';
import { LEAST_FOR_A_HIT } from '../thesaurus.js';
import { fieldsOf, lengthOf, type Field, type Passage } from './passage.js';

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

/** A wording, with what the indexes say of it. */
interface Weighed extends Wording {
  /** It is 0 for one that no note has. */
  readonly weight: number;
  readonly makesHit: boolean;
  /** For each index, the units that may have it, each followed by a count. */
  readonly lists: ReadonlyMap<NoteIndex, number[]>;
}

/** Scores texts for one query. */
export interface Scoring {
  /** The most that each unit of an index can score without the `ignored` wordings. It is 0 for one that cannot be a hit. */
  boundsIn(index: NoteIndex, ignored?: ReadonlySet<Wording>): Float64Array;
  /** The true score of a passage. An occurrence that `isHidden` does not count. */
  score(passage: Passage, isHidden?: (range: Range) => boolean): Score;
}

/** For each term, the wording in which it is closest to a typed word. */
function closestWordings(concepts: readonly Concept[]): Map<string, Wording> {
  const all = concepts.flatMap(({ wordings, weight }) =>
    wordings.map((wording) => ({ wording, closeness: weight * wording.likeness + Number(wording.typed) })),
  );
  return new Map(all.sort((a, b) => a.closeness - b.closeness).map(({ wording }) => [wording.term.id, wording]));
}

/** The wordings of each concept. No other word counts as rarer than the typed one, so that it never outweighs it. */
function weigh(concepts: readonly Concept[], indexes: readonly NoteIndex[], units: number): Weighed[][] {
  const closest = closestWordings(concepts);
  const expansion = EXPANSION_WEIGHT[concepts.length === 1 ? 'alone' : 'amongOthers'];
  const shareOf = ({ typed, likeness }: Wording): number => (typed ? 1 : SHARED_COUNT * likeness ** 2);
  return concepts.map(({ wordings, weight, weak, commonness }) => {
    const lists = wordings.map(({ term }) => new Map(indexes.map((index) => [index, index.withAll(term.keys)])));
    const counts = lists.map((each) => [...each.values()].reduce((sum, { length }) => sum + length / 2, 0));
    const shared = Math.max(...wordings.map((wording, at) => counts[at]! * shareOf(wording)));
    return wordings.map((wording, at) => {
      const { likeness, typed, term } = wording;
      const repeat = closest.get(term.id) === wording ? 1 : REPEAT_WEIGHT;
      // A few notes cannot tell which word is the rarer, so software writing at large counts as one more note.
      const count = Math.max(shared, counts[at]!) + commonness;
      const rarity = Math.log(1 + (units + 1 - count + 0.5) / (count + 0.5));
      const own = counts[at] === 0 ? 0 : weight * (typed ? 1 : expansion * repeat * Math.sqrt(likeness)) * rarity;
      return { ...wording, weight: own, makesHit: !weak && likeness >= LEAST_FOR_A_HIT, lists: lists[at]! };
    });
  });
}

function countIn(fields: readonly Field[], { term }: Wording, isHidden?: (range: Range) => boolean): number {
  let count = 0;
  for (const { searched, sourceRange, weight } of fields) {
    for (const place of term.find(searched)) if (!isHidden?.(sourceRange(place))) count += place.fit * weight;
  }
  return count;
}

export function scoringOf(concepts: readonly Concept[], indexes: readonly NoteIndex[]): Scoring {
  const units = indexes.reduce((sum, { data }) => sum + data.lengths.length, 0);
  const meanLength = indexes.reduce((sum, { data }) => data.lengths.reduce((a, b) => a + b, sum), 0) / units;
  const weighed = weigh(concepts, indexes, units);
  const saturated = (count: number, length: number): number =>
    (count * (SATURATION + 1)) / (count + SATURATION * (1 - LENGTH_EFFECT + (LENGTH_EFFECT * length) / meanLength));
  return {
    boundsIn(index, ignored) {
      const { lengths } = index.data;
      const { length } = lengths;
      const [bounds, best, isHit] = [new Float64Array(length), new Float64Array(length), new Uint8Array(length)];
      for (const wordings of weighed) {
        best.fill(0);
        for (const { lists, weight, makesHit } of wordings.filter((wording) => !ignored?.has(wording))) {
          const list = lists.get(index)!;
          for (let at = 0; at < list.length; at += 2) {
            const unit = list[at]!;
            const gain = Math.max(0, weight * saturated(list[at + 1]!, lengths[unit]!) - best[unit]!);
            bounds[unit]! += gain;
            best[unit]! += gain;
            if (makesHit) isHit[unit] = 1;
          }
        }
      }
      return bounds.map((bound, unit) => bound * isHit[unit]!);
    },
    score(passage, isHidden) {
      const fields = fieldsOf(passage);
      const length = lengthOf(fields);
      const found: Weighed[] = [];
      let value = 0;
      const likenesses = weighed.map((wordings) => {
        let [best, closest] = [0, 0];
        for (const wording of wordings) {
          const count = wording.weight === 0 ? 0 : countIn(fields, wording, isHidden);
          if (count === 0) continue;
          found.push(wording);
          best = Math.max(best, wording.weight * saturated(count, length));
          closest = Math.max(closest, wording.likeness);
        }
        value += best;
        return closest;
      });
      return { value, likenesses, found, matches: found.some(({ makesHit }) => makesHit) };
    },
  };
}
