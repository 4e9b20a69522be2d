import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Workplace } from '@sumikeshi/config-file';
import { GROUP_FAULTS, SYSTEM, type Wording } from '@sumikeshi/messages';
import { locateMember, mainCheckoutOf, SumikeshiError, warning, wordsOf, type Warning } from '@sumikeshi/text';

/** A group's member, as found on this machine. */
export interface Member {
  /** As the groups file has it. It is often a client's name, so messages use the label. */
  readonly name: string;
  /** `[Project_A]` and so on, by place in the group, or `this project`. */
  readonly label: string;
  readonly current: boolean;
  readonly root?: string;
  /** Why it cannot be searched at all. */
  readonly problem?: Warning;
}

export const THIS_PROJECT = { label: 'this project', current: true } as const;

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

function* freeLabels(taken: ReadonlySet<string>): Generator<string, never> {
  for (let round = 1; ; round++) {
    const labels = [...LETTERS].map((letter) => `[Project_${letter}${round > 1 ? round : ''}]`);
    yield* labels.filter((label) => !taken.has(label));
  }
}

/** The worktrees of one repository are one project. */
function isCurrentRoot(project: Workplace, root: string): boolean {
  return (mainCheckoutOf(root) ?? root) === (mainCheckoutOf(project.root) ?? project.root);
}

/** This project, when no group lists it. */
export function currentMember({ root }: Workplace): Member {
  return { ...THIS_PROJECT, name: basename(root), root };
}

/** A member's folder, if it is on this machine. A server may name one that is on another. */
export function folderHere(project: Workplace, member: Member): string | undefined {
  const root = member.current ? project.root : member.root;
  return root !== undefined && existsSync(root) ? root : undefined;
}

/** What a sentence calls a member. */
export function memberInWords({ label }: Pick<Member, 'label'>): Wording {
  return label === THIS_PROJECT.label ? GROUP_FAULTS.thisProject : label;
}

/** A warning about one member. Its name stays out of the message. */
export function aboutMember(member: Member, problem: Warning): Warning {
  const { message, detail } = wordsOf(problem);
  return warning(problem.code, SYSTEM.about(memberInWords(member), message), detail ?? member.name);
}

export interface FindOptions {
  /** The folders that hold members. */
  readonly projectRoots: readonly string[];
  /** Markers that already stand for someone, and so cannot be labels. */
  readonly taken?: readonly string[];
}

/** Finds each member's folder, and gives it its label. */
export function findMembers(
  project: Workplace,
  names: readonly string[],
  { projectRoots, taken = [] }: FindOptions,
): Member[] {
  const options = { root: project.root, home: project.home, projectRoots };
  const labels = freeLabels(new Set(taken));
  return names.map((name) => {
    try {
      const root = locateMember(name, options);
      const current = root === undefined ? name === basename(project.root) : isCurrentRoot(project, root);
      return { name, current, root, label: current ? THIS_PROJECT.label : labels.next().value };
    } catch (error) {
      if (!(error instanceof SumikeshiError)) throw error;
      return { name, current: false, label: labels.next().value, problem: error };
    }
  });
}
