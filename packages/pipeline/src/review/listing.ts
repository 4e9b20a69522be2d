import type { Scope, ScopedMember } from '@sumikeshi/project';
import { passagesOf, type Passage } from '@sumikeshi/review';
import { readMembers, type Answers } from '../layers/layer1.js';

/** All the passages of some members. */
export interface Listing extends Pick<Answers, 'scope' | 'texts'> {
  /** Each comes once. Undefined for a member that could not be read. */
  passagesOf(member: ScopedMember): Passage[] | undefined;
}

export async function listPassages(scope: Scope): Promise<Listing> {
  const answers = await readMembers(scope, { query: '', source: scope.policy.source, listsAll: true });
  answers.warnings.forEach((warning) => scope.project.onWarning(warning));
  return {
    scope: answers.scope,
    texts: answers.texts,
    passagesOf(member) {
      if (!answers.texts.some((each) => each.member.name === member.name)) return undefined;
      const byId = new Map<string, Passage>();
      for (const content of answers.contentsOf(member)) for (const each of passagesOf(content)) byId.set(each.id, each);
      for (const gap of answers.gaps()) scope.project.onWarning(gap);
      return [...byId.values()];
    },
  };
}
