import type { Scope, ScopedMember } from '@sumikeshi/project';
import { compileWords, wordFinder } from '@sumikeshi/redact-dict';
import { findPatterns } from '@sumikeshi/redact-ner';
import { SumikeshiError } from '@sumikeshi/text';
import { PASSAGE_ID, plain, textOf, type Passage } from '../passage.js';
import { editReview, ensureSecretKey } from '../stored/edit.js';
import { hidingOf } from '../stored/hiding.js';
import { loadKey, loadReview } from '../stored/load.js';
import type { Entry } from '../stored/review-file.js';
import { keyIdOf } from '../stored/secrets.js';
import type { Reply } from './reply.js';
import { otherMembersFinder } from './request.js';

const trimmed = (words: readonly string[]): string[] =>
  words.map((word) => word.trim()).filter((word) => /[\p{L}\p{N}]/u.test(word));

/** Those of some words that a text has, in any spelling that they would be hidden in. */
function wordsIn(text: string, words: readonly string[]): Set<string> {
  const found = new Set(wordFinder(compileWords(words))(text).map(({ entry }) => words[entry]!));
  // The finder reports only the longer of two words that end together.
  const whole = plain(text);
  return new Set(words.filter((word) => found.has(word) || whole.includes(plain(word))));
}

/** A word whose phrases were all miscopied would be hidden nowhere, so it is hidden everywhere. */
function wordsToHide({ hide }: Reply, text: string): Entry<'hide'>[] {
  const present = wordsIn(text, trimmed(hide.flatMap((entry) => [entry.text, ...(entry.in ?? [])])));
  return hide.flatMap((entry) => {
    const word = entry.text.trim();
    if (!present.has(word)) return [];
    const contexts = trimmed(entry.in ?? []).filter((context) => wordsIn(context, [word]).size > 0);
    return { text: word, kind: entry.kind, ...(contexts.some((each) => present.has(each)) && { in: contexts }) };
  });
}

/** What was masked in the passages, and so is missing from a reply, though it must be hidden wherever else it stands. */
function maskedIn(scope: Scope, member: ScopedMember, passages: readonly Passage[]): Entry<'hide'>[] {
  // A project that has the other members in no group would not hide their names.
  const findOtherMembers = otherMembersFinder(scope, member);
  const review = loadReview(scope.project, member);
  return passages.flatMap((passage) => {
    const text = textOf(passage);
    const recovered = review?.hasLostKey ? review.finderFor([passage])(text) : [];
    return [
      ...findOtherMembers(text).map(({ start, end }) => ({ text: text.slice(start, end), kind: 'company' as const })),
      ...recovered
        .filter(({ type }) => type === 'secret')
        .map(({ start, end, type }) => ({ text: text.slice(start, end), kind: type })),
    ];
  });
}

/** Gives a test of whether a word has a credential of the passages in it, as a reply by someone who read the notes may. */
function credentialTest(passages: readonly Passage[]): (word: string) => boolean {
  const credentials = passages
    .map(textOf)
    .flatMap((text) =>
      findPatterns(text).flatMap(({ start, end, rule }) => (rule === 'credential' ? text.slice(start, end) : [])),
    );
  return (word) => credentials.some((credential) => word.includes(credential));
}

/** What a reply is about. */
export interface Coverage {
  /** The passages that count as reviewed by it. */
  readonly covered: readonly Passage[];
  /** Those in which its words are looked for. */
  readonly known: readonly Passage[];
}

/** Saves all of a reply or none of it, and gives the number of words that it hides. */
export async function saveReply(
  scope: Scope,
  member: ScopedMember,
  reply: Reply,
  { covered, known }: Coverage,
): Promise<number> {
  const { project } = scope;
  const byId = new Map(known.map((passage) => [passage.id, passage]));
  const withheld = (reply.withhold ?? []).map((id) => {
    // A passage that was edited since it was exported is still held back by its old id.
    if (byId.has(id) || (PASSAGE_ID.test(id) && reply.passages?.includes(id)))
      return { id, note: byId.get(id)?.location || undefined };
    throw SumikeshiError.of('invalid-reply', 'the reply withholds a passage that it was not given');
  });
  const hasCredential = credentialTest(covered);
  const words = wordsToHide(reply, known.map(textOf).join('\n\0\n')).map((word): Entry<'hide'> => {
    if (hasCredential(word.text)) return { text: word.text, kind: 'secret' };
    return word.in?.some(hasCredential) ? { text: word.text, kind: word.kind } : word;
  });
  const masked = maskedIn(scope, member, covered);
  const keep = new Map(
    trimmed(reply.keep).flatMap((word) => (hasCredential(word) ? [] : [[plain(word), word] as const])),
  );

  await editReview(project, member, (lists) => {
    const { add, remove, findSecrets } = hidingOf(project, lists, [...words, ...masked]);
    const keyId = loadKey(project)?.id;
    const key = lists.secrets.some((secret) => keyIdOf(secret) !== keyId) ? ensureSecretKey(project).id : undefined;
    const harmless = [...keep].filter(([, word]) => findSecrets(word).length === 0);
    const passages = covered.map((passage): Entry<'passages'> => {
      const text = textOf(passage);
      const whole = plain(text);
      const kept = harmless.filter(([word]) => whole.includes(word)).map(([, word]) => word);
      const places = findSecrets(text).map(({ start, end }): [number, number] => [start, end]);
      return {
        id: passage.id,
        ...(kept.length > 0 && { keep: kept }),
        ...(places.length > 0 && { secrets_at: places }),
        key,
      };
    });
    return { add: { ...add, withheld, passages: [...add.passages!, ...passages] }, remove };
  });
  return words.length;
}
