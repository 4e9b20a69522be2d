// The index gives the most that each passage can score. Passages are read from the top of that order, and screened from
// the top of their true order, so that only those near the best are ever opened.
import { posix } from 'node:path';
import { fold, type Range } from '@sumikeshi/text';
import type { Concept } from '../matching/query.js';
import { coverageOf } from '../matching/term.js';
import type { Content, Match, Reading, Screen } from '../source.js';
import { conditionsOf } from './conditions.js';
import { coversQuery } from './coverage.js';
import { wholeOf, type Passage } from './passage.js';
import { scoringOf, type Score, type Scoring } from './scoring.js';
import { WaitingList, type Candidate, type Narrowing, type Shelf } from './waiting-list.js';

/** A hit this far below the best one shares only some common word with the query. */
const LEAST_SHARE_OF_BEST = 0.15;
const SUPERSEDED_WEIGHT = 0.5;
/** A commit with only its first line gives no reason. With this, its words count as a long note's passing mention does. */
const BARE_COMMIT_WEIGHT = 0.22;
/** A match is weak when none of so many of the first hits covers the query. */
const HITS_TO_COVER = 5;

/** Copies of one note differ at most in width and spacing. A squashed commit gains its pull request's number. */
function identityOf({ title, text, commit }: Content): string {
  const subject = commit === undefined ? title : title.replace(/ ?\([#!]\d+\)$/, '');
  return [subject, text].map((each) => fold(each).text.replace(/\s+/g, ' ')).join('\n');
}

const isBareCommit = ({ commit, text }: Content): boolean => commit !== undefined && text === '';

function weightOf(content: Content): number {
  if (isBareCommit(content)) return BARE_COMMIT_WEIGHT;
  return content.superseded ? SUPERSEDED_WEIGHT : 1;
}

/**
 * Puts each superseded record after the hits from its own folder, since the one that stands is among those, and each
 * bare commit after the notes that have all the words that it has.
 */
function inOrder(matches: readonly Match[], scores: readonly Score[]): Match[] {
  const placeOf = ({ hit }: Match): string => `${hit.project}/${posix.dirname(hit.location ?? '')}`;
  const ranked = matches.map((match, at) => {
    const hasItsWords = (other: number): boolean =>
      scores[at]!.likenesses.every((likeness, concept) => scores[other]!.likenesses[concept]! >= likeness);
    const goesFirst = (other: Match, index: number): boolean =>
      match.hit.superseded
        ? !other.hit.superseded && placeOf(other) === placeOf(match)
        : isBareCommit(match.hit) && other.hit.commit === undefined && hasItsWords(index);
    return { match, rank: Math.max(at, matches.findLastIndex(goesFirst) + 0.5) };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ match }) => match);
}

function toMatch(project: number, { id, content, part }: Passage, score: number): Match {
  return { id, hit: { project, ...content, score }, ...(part.text !== content.text && { part }) };
}

function scored({ shelf, unit }: Candidate, passage: Passage, score: Score, isScreened: boolean): Candidate {
  const value = score.matches ? score.value * weightOf(passage.content) : 0;
  return { shelf, unit, value, read: { passage, score, screened: isScreened } };
}

/** A candidate's score without the matches that the screens hide, and what they hide. */
function screened(
  { shelf, read }: Candidate,
  scoring: Scoring,
  screens: readonly Screen[],
): { score: Score; hidden: readonly Range[] } {
  let { score } = read!;
  let hidden: readonly Range[] = [];
  const match = toMatch(shelf.project, read!.passage, score.value);
  for (const screen of screens) {
    // It gets the text as it is written, since that is what a user's pattern is written for.
    const more = screen(wholeOf(read!.passage), shelf.project, match);
    if (more.length === 0) continue;
    hidden = hidden.concat(more);
    score = scoring.score(read!.passage, coverageOf(hidden));
    if (read!.score.matches && !score.matches) break;
  }
  return { score, hidden };
}

/** Gives the function that finds the best passages of several projects for one query. */
export function rankingOf(
  concepts: readonly Concept[],
  shelves: readonly Shelf[],
  narrowing: Narrowing,
): Reading['best'] {
  const { query, semantic = false, also = [] } = narrowing;
  const conditions = conditionsOf([query, ...also], concepts);
  const indexes = shelves.map(({ index }) => index);
  const scoring = scoringOf(concepts, indexes);
  // With one word, a low score means a long note or a passing mention, and that is still what was asked for. With
  // several wordings, a low score may be a full match of a short one.
  const floorShare = semantic || also.length > 0 || concepts.length === 1 || conditions ? 0 : LEAST_SHARE_OF_BEST;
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
        const mayBeHit = (score.matches || semantic) && (conditions?.hasPhrases(passage, score) ?? true);
        if (mayBeHit && admits(toMatch(shelf.project, passage, value)))
          waiting.putBack(scored(candidate, passage, score, !score.matches && conditions === undefined));
      } else if (!read.screened) {
        const { score, hidden } = screened(candidate, scoring, screens);
        const lost = read.score.found.filter((wording) => !score.found.includes(wording));
        waiting.noteHidden(shelf, lost);
        const isMet = conditions?.areMet(passage, score, coverageOf(hidden)) ?? true;
        if (score.matches === read.score.matches && isMet) waiting.putBack(scored(candidate, passage, score, true));
      } else {
        ids.add(passage.id);
        const identity = identityOf(passage.content);
        if (identities.has(identity)) continue;
        identities.add(identity);
        // A merge repeats the first line of its commit, with nothing under it.
        if (passage.content.commit) identities.add(identityOf({ ...passage.content, text: '' }));
        matches.push(toMatch(shelf.project, passage, value));
        scores.push(read.score);
      }
    }
    const weak = !scores.slice(0, HITS_TO_COVER).some((score) => coversQuery(concepts, score));
    return { matches: inOrder(matches, scores), weak };
  };
}
