import { isDeepStrictEqual } from 'node:util';
import { ensureKey } from '@sumikeshi/audit-log';
import { addToLists, editRuleFile, perProject, withoutItems } from '@sumikeshi/config-file';
import type { Member } from '@sumikeshi/group-config';
import { REVIEW_FAULTS, SETTING_FAULTS } from '@sumikeshi/messages';
import { reviewStateOf, type Project } from '@sumikeshi/project';
import { applyChange, planExclusions } from '@sumikeshi/setup';
import { SumikeshiError } from '@sumikeshi/text';
import { folderOf, KEY_USE, parseReview, reviewFileOf } from './load.js';
import { STARTER, type Entry } from './review-file.js';
import { SecretKey } from './secrets.js';

const LISTS = ['keep', 'hide', 'secrets', 'secrets_at', 'withheld', 'passages'] as const;
type List = (typeof LISTS)[number];
export type Lists = { readonly [Name in List]: readonly Entry<Name>[] };

/** Entries to add, unless the file has them, and some of its own to take out. */
export interface Change {
  readonly add?: Partial<Lists>;
  readonly remove?: Partial<Lists>;
}

type ChangeFor = (lists: Lists) => Change;

export function ensureSecretKey(project: Project): SecretKey {
  return new SecretKey(ensureKey(reviewStateOf(project).keyFile, KEY_USE));
}

function listsOf(itemsIn: (list: List) => readonly unknown[] | null | undefined): Lists {
  return Object.fromEntries(LISTS.map((list) => [list, itemsIn(list) ?? []])) as Lists;
}

/** One line of YAML. Text is always in quotes, and what YAML forbids even there is escaped. */
function flowOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flowOf).join(', ')}]`;
  if (typeof value !== 'object' || value === null) {
    const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffd-\uffff]/g, escape);
  }
  const pairs = Object.entries(value).filter(([, each]) => each !== undefined);
  return `{ ${pairs.map(([key, each]) => `${key}: ${flowOf(each)}`).join(', ')} }`;
}

function applied(lists: Lists, changeFor: ChangeFor): Lists {
  const { add = {}, remove = {} } = changeFor(lists);
  return listsOf((list) => {
    const gone = new Set<unknown>(remove[list]);
    return [...lists[list].filter((item) => !gone.has(item)), ...(add[list] ?? [])];
  });
}

/** Only lines are added and removed, so a person's comments stay. */
function changed(project: Project, yaml: string, label: string, changes: readonly ChangeFor[]): string {
  const file = parseReview(project, yaml, label);
  const before = listsOf((list) => file[list]);
  const wanted = changes.reduce(applied, before);
  const plans = LISTS.map((list) => {
    const [items, left] = [new Set<unknown>(before[list]), new Set<unknown>(wanted[list])];
    const staying = [...items].filter((item) => left.has(item)).map(flowOf);
    const present = new Set(staying);
    const added = [...new Set([...left].filter((item) => !items.has(item)).map(flowOf))].filter(
      (line) => !present.has(line),
    );
    return { list, gone: [...items].filter((item) => !left.has(item)), added, expected: [...staying, ...added] };
  });
  if (plans.every(({ added, gone }) => added.length + gone.length === 0)) return yaml;
  const written = addToLists(
    plans.reduce((text, { list, gone }) => withoutItems<unknown>(text, [list], before[list], gone), yaml),
    plans.map(({ list, added }) => ({ path: [list], items: added.map((flow) => ({ flow, block: [flow] })) })),
  );
  const after = parseReview(project, written, SETTING_FAULTS.afterEdit(label));
  const isAsMeant = plans.every(({ list, expected }) =>
    isDeepStrictEqual([...new Set((after[list] ?? []).map(flowOf))], [...new Set(expected)]),
  );
  if (isAsMeant) return written;
  throw SumikeshiError.of('invalid-settings', REVIEW_FAULTS.sharedList(label));
}

/** For each file, the latest write, and the changes that it will make if it has not begun. */
const writes = perProject(() => new Map<string, { changes?: ChangeFor[]; done: Promise<void> }>());

/**
 * Changes a member's review, or starts one. Another process may edit it meanwhile, and `changeFor` is then called again.
 * Each write parses the whole file, so the changes that arrive during one are made together in the next.
 */
export async function editReview(project: Project, member: Member, changeFor: ChangeFor): Promise<void> {
  const file = reviewFileOf(project, member);
  if (file === undefined) throw SumikeshiError.of('member-not-found', REVIEW_FAULTS.folderMissing, member.name);
  const last = writes(project).get(file.path);
  if (last?.changes?.push(changeFor)) return last.done;

  const changes = [changeFor];
  const write = async (): Promise<void> => {
    try {
      // This comes first, so that git never sees the file, even if the process is killed.
      for (const exclusion of await planExclusions({ ...project, root: folderOf(project, member)! }, [file]))
        await applyChange(exclusion);
    } finally {
      delete next.changes;
    }
    await editRuleFile(file, STARTER, (yaml) => ({ yaml: changed(project, yaml, file.label, changes) }));
  };
  const next: NonNullable<typeof last> = { changes, done: (last?.done ?? Promise.resolve()).then(write, write) };
  writes(project).set(file.path, next);
  return next.done;
}
