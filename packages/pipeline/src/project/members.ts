import { basename } from 'node:path';
import { locateMember, mainCheckoutOf, type LocateOptions } from '@sumikeshi/memory-search';
import { SumikeshiError, type Warning } from '@sumikeshi/text';
import { ownEntries } from '../dictionary/own-entries.js';
import { everyMember } from './groups.js';
import { loadPolicy } from './policy.js';
import type { Project } from './project.js';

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

function isCurrentRoot(project: Project, root: string): boolean {
  return root === project.root || root === mainCheckoutOf(project.root);
}

/** This project, when no group lists it. */
export function currentMember({ root }: Project): Member {
  return { ...THIS_PROJECT, name: basename(root), root };
}

/** A warning about one member. Its name stays out of the message. */
export function aboutMember(member: Member, { code, message, detail }: Warning): Warning {
  return { code, message: `${member.label}: ${message}`, detail: detail ?? member.name };
}

function locateOptions(project: Project): LocateOptions {
  return { root: project.root, home: project.home, projectRoots: loadPolicy(project).project_roots };
}

/** Where the user's other projects are, for a source that must tell them from the ones that it searches. */
export function loadSurroundings(project: Project): LocateOptions & { readonly members: readonly string[] } {
  return { ...locateOptions(project), members: everyMember(project) };
}

/** Finds each member's folder under the policy's `project_roots`, and gives it its label. */
export function loadMembers(
  project: Project,
  names: readonly string[],
  { dictionaryFile }: { readonly dictionaryFile?: string } = {},
): Member[] {
  const options = locateOptions(project);
  // A label must not be a marker that the dictionary already gives to someone else.
  const entries = names.length === 0 ? [] : ownEntries(project, dictionaryFile).flat();
  const labels = freeLabels(new Set(entries.map(({ marker }) => marker)));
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
