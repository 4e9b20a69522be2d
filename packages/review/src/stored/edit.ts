import { isDeepStrictEqual } from 'node:util';
import { ensureKey } from '@sumikeshi/audit-log';
import { addToLists, editRuleFile, withoutItems } from '@sumikeshi/config-file';
import type { Member } from '@sumikeshi/group-config';
import { reviewStateOf, type Project } from '@sumikeshi/project';
import { applyChange, planExclusions } from '@sumikeshi/setup';
import { SumikeshiError } from '@sumikeshi/text';
import { folderOf, KEY_USE, parseReview, reviewFileOf } from './load.js';
import { STARTER, type Entry, type ReviewFile } from './review-file.js';
import { SecretKey } from './secrets.js';

const LISTS = ['keep', 'hide', 'secrets', 'withheld', 'passages'] as const;
type List = (typeof LISTS)[number];
export type Lists = { readonly [Name in List]: readonly Entry<Name>[] };

/** Entries to add, unless the file has them, and some of its own to take out. */
export interface Change {
  readonly add?: Partial<Lists>;
  readonly remove?: Partial<Lists>;
}

export function ensureSecretKey(project: Project): SecretKey {
  return new SecretKey(ensureKey(reviewStateOf(project).keyFile, KEY_USE));
}

function listsOf(file: ReviewFile): Lists {
  const { keep, hide, secrets, withheld, passages } = file;
  return {
    keep: keep ?? [],
    hide: hide ?? [],
    secrets: secrets ?? [],
    withheld: withheld ?? [],
    passages: passages ?? [],
  };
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

/** Only lines are added and removed, so a person's comments stay. */
function changed(project: Project, yaml: string, label: string, changeFor: (lists: Lists) => Change): string {
  const before = listsOf(parseReview(project, yaml, label));
  const { add = {}, remove = {} } = changeFor(before);
  const plans = LISTS.map((list) => {
    const [items, gone]: (readonly unknown[])[] = [before[list], remove[list] ?? []];
    const staying = items!.filter((item) => !gone!.includes(item)).map(flowOf);
    const present = new Set(staying);
    const added = [...new Set((add[list] ?? []).map(flowOf))].filter((line) => !present.has(line));
    return { list, items: items!, gone: gone!, added, expected: [...staying, ...added] };
  });
  if (plans.every(({ added, gone }) => added.length + gone.length === 0)) return yaml;
  const written = addToLists(
    plans.reduce((text, { list, items, gone }) => withoutItems(text, [list], items, gone), yaml),
    plans.map(({ list, added }) => ({ path: [list], items: added.map((flow) => ({ flow, block: [flow] })) })),
  );
  const after = listsOf(parseReview(project, written, `${label} (as it would become)`));
  if (plans.every(({ list, expected }) => isDeepStrictEqual(after[list].map(flowOf), expected))) return written;
  throw SumikeshiError.of('invalid-settings', `${label}: a list is shared through a YAML alias; write it out`);
}

/** Changes a member's review, or starts one. Another process may edit it meanwhile, and `changeFor` is then called again. */
export async function editReview(project: Project, member: Member, changeFor: (lists: Lists) => Change): Promise<void> {
  const file = reviewFileOf(project, member);
  if (file === undefined) throw SumikeshiError.of('member-not-found', 'its folder was not found', member.name);
  // This comes first, so that git never sees the file, even if the process is killed.
  const exclusions = await planExclusions({ ...project, root: folderOf(project, member)! }, [file]);
  for (const exclusion of exclusions) await applyChange(exclusion);
  await editRuleFile(file, STARTER, (yaml) => ({ yaml: changed(project, yaml, file.label, changeFor) }));
}
