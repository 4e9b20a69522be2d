// The index gives the most that each passage can score. Passages are read from the top of that order, and screened from
// the top of their true order, so that only those near the best are ever opened.
import { posix } from 'node:path';
import { fold, type Range } from '@sumikeshi/text';
import type { Concept } from '../matching/query.js';
import { coverageOf } from '../matching/term.js';
import type { Found, Match, Screen } from '../source.js';
import { coversQuery } from './coverage.js';
import { fieldsOf, lengthOf, wholeOf, type Content, type Passage } from './passage.js';
import { Scoring, type Score } from './scoring.js';
import { WaitingList, type Candidate, type Narrowing, type Shelf } from './waiting-list.js';

/** A hit this far below the best one shares only some common word with the query. */
const LEAST_SHARE_OF_BEST = 0.15;
const SUPERSEDED_WEIGHT = 0.5;
/** A match is weak when none of so many of the first hits covers the query. */
const HITS_TO_COVER = 5;

/** Copies of one note differ at most in width and spacing. */
function identityOf({ title, text }: Content): string {
  return [title, text].map((each) => fold(each).text.replace(/\s+/g, ' ')).join('\n');
}

/** Puts each superseded record after the hits from its own folder, since the one that stands is among those. */
function withSupersededLower(matches: readonly Match[]): Match[] {
  const placeOf = ({ hit }: Match): string => `${hit.project}/${posix.dirname(hit.location ?? '')}`;
  const rank = (match: Match, at: number): number => {
    if (!match.hit.superseded) return at;
    return Math.max(
      at,
      matches.findLastIndex((other) => !other.hit.superseded && placeOf(other) === placeOf(match)) + 0.5,
    );
  };
  const ranked = matches.map((match, at) => ({ match, rank: rank(match, at) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ match }) => match);
}

export function toMatch(project: number, { id, content, part }: Passage, score: number): Match {
  return { id, hit: { project, ...content, score }, ...(part.text !== content.text && { part }) };
}

/** The best passages of several projects for one query. */
export class Ranking {
  readonly #concepts: readonly Concept[];
  readonly #shelves: readonly Shelf[];
  readonly #narrowing: Narrowing;
  readonly #scoring: Scoring;

  constructor(concepts: readonly Concept[], shelves: readonly Shelf[], narrowing: Narrowing) {
    this.#concepts = concepts;
    this.#shelves = shelves;
    this.#narrowing = narrowing;
    this.#scoring = new Scoring(
      concepts,
      shelves.map(({ index }) => index),
    );
  }

  best(limit: number, screens: readonly Screen[] = []): Found {
    const { semantic = false, also = [] } = this.#narrowing;
    // With one word, a low score means a long note or a passing mention, and that is still what was asked for. With
    // several wordings, it may be all of a short one.
    const floorShare = semantic || also.length > 0 || this.#concepts.length === 1 ? 0 : LEAST_SHARE_OF_BEST;
    const waiting = new WaitingList(this.#scoring, this.#shelves, this.#narrowing);
    const [matches, scores, ids, identities] = [[] as Match[], [] as Score[], new Set<string>(), new Set<string>()];
    for (let candidate; matches.length < limit && (candidate = waiting.takeBest()) !== undefined;) {
      const { shelf, read, value } = candidate;
      if (value < (matches[0]?.hit.score ?? 0) * floorShare) break;
      if (read !== undefined && ids.has(read.passage.id)) continue;
      if (read?.screened) {
        const identity = identityOf(read.passage.content);
        ids.add(read.passage.id);
        if (identities.has(identity)) continue;
        identities.add(identity);
        matches.push(toMatch(shelf.project, read.passage, value));
        scores.push(read.score);
        continue;
      }
      const next = read === undefined ? this.#read(candidate) : this.#screen(candidate, screens, waiting);
      if (next !== undefined) waiting.putBack(next);
    }
    return {
      matches: withSupersededLower(matches),
      weak: !scores.slice(0, HITS_TO_COVER).some((score) => coversQuery(this.#concepts, score)),
    };
  }

  #scored({ shelf, unit }: Candidate, passage: Passage, score: Score, screened: boolean): Candidate {
    const value = score.matches ? score.value * (passage.content.superseded ? SUPERSEDED_WEIGHT : 1) : 0;
    return { shelf, unit, value, read: { passage, score, screened } };
  }

  #read(candidate: Candidate): Candidate | undefined {
    const passage = candidate.shelf.passageOf(candidate.unit);
    if (passage === undefined) return undefined;
    const score = this.#scoring.score(fieldsOf(passage), lengthOf(passage));
    return score.matches || this.#narrowing.semantic
      ? this.#scored(candidate, passage, score, !score.matches)
      : undefined;
  }

  #screen(candidate: Candidate, screens: readonly Screen[], waiting: WaitingList): Candidate | undefined {
    const { passage, score: unscreened } = candidate.read!;
    let score = unscreened;
    let hidden: readonly Range[] = [];
    for (const screen of screens) {
      // It gets the text as it is written, since that is what a user's pattern is written for.
      const more = screen(wholeOf(passage), candidate.shelf.project);
      if (more.length === 0) continue;
      hidden = hidden.concat(more);
      score = this.#scoring.score(fieldsOf(passage), lengthOf(passage), coverageOf(hidden));
      if (!score.matches) break;
    }
    waiting.noteHidden(
      candidate.shelf,
      unscreened.found.filter((wording) => !score.found.includes(wording)),
    );
    return score.matches ? this.#scored(candidate, passage, score, true) : undefined;
  }
}
