// The index gives the most that each passage can score. Passages are read from the top of that order, and screened from
// the top of their true order, so that only those near the best are ever opened.
import { posix } from 'node:path';
import { fold, type Range } from '@sumikeshi/text';
import type { Concept } from '../matching/query.js';
import { coverageOf } from '../matching/term.js';
import type { Content, Match, Reading, Screen } from '../source.js';
import { coversQuery } from './coverage.js';
import { wholeOf, type Passage } from './passage.js';
import { scoringOf, type Score, type Scoring } from './scoring.js';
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
  const ranked = matches.map((match, at) => {
    const stands = (other: Match): boolean => !other.hit.superseded && placeOf(other) === placeOf(match);
    return { match, rank: match.hit.superseded ? Math.max(at, matches.findLastIndex(stands) + 0.5) : at };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ match }) => match);
}

export function toMatch(project: number, { id, content, part }: Passage, score: number): Match {
  return { id, hit: { project, ...content, score }, ...(part.text !== content.text && { part }) };
}

function scored({ shelf, unit }: Candidate, passage: Passage, score: Score, screened: boolean): Candidate {
  const value = score.matches ? score.value * (passage.content.superseded ? SUPERSEDED_WEIGHT : 1) : 0;
  return { shelf, unit, value, read: { passage, score, screened } };
}

/** A candidate's score without the matches that the screens hide. */
function screenedScore({ shelf, read }: Candidate, scoring: Scoring, screens: readonly Screen[]): Score {
  let { score } = read!;
  let hidden: readonly Range[] = [];
  const match = toMatch(shelf.project, read!.passage, score.value);
  for (const screen of screens) {
    // It gets the text as it is written, since that is what a user's pattern is written for.
    const more = screen(wholeOf(read!.passage), shelf.project, match);
    if (more.length === 0) continue;
    hidden = hidden.concat(more);
    score = scoring.score(read!.passage, coverageOf(hidden));
    if (!score.matches) break;
  }
  return score;
}

/** Gives the function that finds the best passages of several projects for one query. */
export function rankingOf(
  concepts: readonly Concept[],
  shelves: readonly Shelf[],
  narrowing: Narrowing,
): Reading['best'] {
  const { semantic = false, also = [] } = narrowing;
  const indexes = shelves.map(({ index }) => index);
  const scoring = scoringOf(concepts, indexes);
  // With one word, a low score means a long note or a passing mention, and that is still what was asked for. With
  // several wordings, a low score may be a full match of a short one.
  const floorShare = semantic || also.length > 0 || concepts.length === 1 ? 0 : LEAST_SHARE_OF_BEST;
  return (limit, screens = [], admits = () => true) => {
    const waiting = new WaitingList(scoring, shelves, narrowing);
    const [matches, scores, ids, identities] = [[] as Match[], [] as Score[], new Set<string>(), new Set<string>()];
    for (let candidate; matches.length < limit && (candidate = waiting.takeBest()) !== undefined;) {
      const { shelf, unit, read, value } = candidate;
      if (value < (matches[0]?.hit.score ?? 0) * floorShare) break;
      const passage = read?.passage ?? shelf.passageOf(unit);
      if (passage === undefined || ids.has(passage.id)) continue;
      if (read === undefined) {
        const score = scoring.score(passage);
        if ((score.matches || semantic) && admits(toMatch(shelf.project, passage, value)))
          waiting.putBack(scored(candidate, passage, score, !score.matches));
      } else if (!read.screened) {
        const score = screenedScore(candidate, scoring, screens);
        const hidden = read.score.found.filter((wording) => !score.found.includes(wording));
        waiting.noteHidden(shelf, hidden);
        if (score.matches) waiting.putBack(scored(candidate, passage, score, true));
      } else {
        ids.add(passage.id);
        const identity = identityOf(passage.content);
        if (identities.has(identity)) continue;
        identities.add(identity);
        matches.push(toMatch(shelf.project, passage, value));
        scores.push(read.score);
      }
    }
    const weak = !scores.slice(0, HITS_TO_COVER).some((score) => coversQuery(concepts, score));
    return { matches: withSupersededLower(matches), weak };
  };
}
