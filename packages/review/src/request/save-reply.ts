import { REVIEW_FAULTS } from '@sumikeshi/messages';
import type { Scope, ScopedMember } from '@sumikeshi/project';
import { SumikeshiError } from '@sumikeshi/text';
import { PASSAGE_ID, plain, textOf, type Passage } from '../passage.js';
import { editReview, ensureSecretKey } from '../stored/edit.js';
import { hidingOf } from '../stored/hiding.js';
import { loadKey } from '../stored/load.js';
import { isKeyLost, recoverSecrets } from '../stored/lost-key.js';
import type { Entry } from '../stored/review-file.js';
import { wordsOf } from './reply-words.js';
import type { Reply } from './reply.js';
import { otherMembersFinder } from './request.js';

/** What a reply is about. */
export interface Coverage {
  /** The passages that count as reviewed by it. */
  readonly covered: readonly Passage[];
  /** Those in which its words are looked for. */
  readonly known: readonly Passage[];
}

function withheldBy(reply: Reply, known: readonly Passage[]): Entry<'withheld'>[] {
  const byId = new Map(known.map((passage) => [passage.id, passage]));
  return (reply.withhold ?? []).map((id) => {
    // A passage that was edited since it was exported is still held back by its old id.
    if (byId.has(id) || (PASSAGE_ID.test(id) && reply.passages?.includes(id)))
      return { id, note: byId.get(id)?.location || undefined };
    throw SumikeshiError.of('invalid-reply', REVIEW_FAULTS.unknownPassage);
  });
}

/** The reviewer was not shown these names, and a project that has those members in no group would not hide them. */
function otherMembersIn(scope: Scope, member: ScopedMember, passages: readonly Passage[]): Entry<'hide'>[] {
  const find = otherMembersFinder(scope, member);
  return passages
    .map(textOf)
    .flatMap((text) =>
      find(text).map(({ start, end }) => ({ text: text.slice(start, end), kind: 'company' as const })),
    );
}

/** Saves all of a reply or none of it, and gives the number of words that it hides. */
export async function saveReply(
  scope: Scope,
  member: ScopedMember,
  reply: Reply,
  { covered, known }: Coverage,
): Promise<number> {
  const { project } = scope;
  const withheld = withheldBy(reply, known);
  const { hide, keep } = wordsOf(reply, covered, known);
  const masked = otherMembersIn(scope, member, covered);
  await editReview(project, member, (lists) => {
    const isLost = isKeyLost(lists.secrets, loadKey(project));
    // These were masked in the request too, so the reply cannot list them again.
    const recovered = isLost ? recoverSecrets(lists.secrets_at, covered) : [];
    const { add, remove, holdsSecret } = hidingOf(project, lists, [...hide, ...masked, ...recovered], known);
    const key = isLost ? ensureSecretKey(project).id : undefined;
    const harmless = [...new Map(keep.filter((word) => !holdsSecret(word)).map((word) => [plain(word), word]))];
    const passages = covered.map((passage): Entry<'passages'> => {
      const text = plain(textOf(passage));
      const kept = harmless.filter(([word]) => text.includes(word)).map(([, word]) => word);
      return { id: passage.id, ...(kept.length > 0 && { keep: kept }), key };
    });
    return { add: { ...add, withheld, passages: [...add.passages!, ...passages] }, remove };
  });
  return hide.length;
}
