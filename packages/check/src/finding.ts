import { FILE_NAMES } from '@sumikeshi/config-file';
import { AUDIT_FOLDER } from '@sumikeshi/project';

/** One trace of another client. Its fields are safe to show anywhere; only its methods give names. */
export interface CheckFinding {
  readonly rule: 'listed-name' | 'member-name' | 'part-of-name' | 'reviewed-name' | 'rule-file' | 'audit-log';
  /** What holds it. The line and column count within a text file or a message, and are 1 for the others. */
  readonly where: 'content' | 'path' | 'message' | 'author' | 'committer' | 'ref' | 'tagger';
  /** The file, from the project's root, with `***` for each name in it. */
  readonly path?: string;
  /** Where it is in a document or an archive, such as `a comment on sheet 2, cell B4`, masked as the path is. */
  readonly within?: string;
  /** The branch or tag that has it in its name, its message or its tagger, masked as the path is. */
  readonly ref?: string;
  /** The hash of the commit that brought it in, when commits were checked. */
  readonly commit?: string;
  readonly line: number;
  /** In UTF-16 units, from 1. */
  readonly column: number;
  readonly remedy: string;
  /** The text that was found, for its owner's eyes only. */
  reveal(): string;
  /** The file's real path, for its owner's eyes only. */
  revealPath(): string | undefined;
  /** `within` and `ref` with their names, for their owner's eyes only. */
  revealPlace(): Pick<CheckFinding, 'within' | 'ref'>;
}

export type NameRule = Exclude<CheckFinding['rule'], 'rule-file' | 'audit-log'>;

/** A name in a text. */
export interface Occurrence {
  readonly rule: NameRule;
  readonly word: string;
  readonly line: number;
  readonly column: number;
  /** The whole of its line, which tells an old occurrence from a new one. */
  readonly context: string;
  /** Where it is in a document or an archive, with any names. */
  readonly within?: string | undefined;
}

/** A text that may hold names, and the same with `***` for each. */
export interface Masked {
  readonly real: string;
  readonly masked: string;
}

/** Where a finding is. */
export interface Place {
  readonly where: CheckFinding['where'];
  readonly file?: Masked;
  readonly within?: Masked | undefined;
  readonly ref?: Masked;
  readonly commit?: string;
}

export const START = { line: 1, column: 1 } as const;
export const EXCUSE = 'sumikeshi-ignore';

const REMOVE: Readonly<Record<Place['where'], string>> = {
  content: `Remove it, or put ${EXCUSE} in a comment on its line.`,
  path: 'Rename the file or its folder, or list it under check.ignore.',
  message: 'Reword the message.',
  author: "Set git's user.name and user.email for this repository.",
  committer: "Set git's user.name and user.email for this repository.",
  ref: 'Rename the branch or tag.',
  tagger: "Set git's user.name and user.email for this repository, and make the tag again.",
};
const REMOVE_WITHIN = 'Remove it there and save the file again, or list the file under check.ignore.';
const RETAG = 'Make the tag again with another message.';
const IF_HARMLESS: Readonly<Record<NameRule, string>> = {
  'listed-name': "If it is this project's own client or person, run `sumikeshi dict add NAME --own`.",
  'member-name': "If that project is this client's too, run `sumikeshi dict add NAME --own`.",
  'part-of-name':
    "If it is this project's own client, run `sumikeshi dict add NAME --own`; if it is no one's name, run `sumikeshi allow WORD`.",
  'reviewed-name': "If it is this project's too, or no one's name, run `sumikeshi allow WORD`.",
};
const REWRITE = 'A later commit does not take it out of the history: amend or rebase this one.';

interface PrivateFile {
  readonly rule: 'rule-file' | 'audit-log';
  readonly remedy: string;
}

const UNTRACK = 'Add it to .git/info/exclude, and run `git rm --cached` on it if it is tracked.';

/** What to do about any finding of a rule. */
export function helpFor(rule: CheckFinding['rule']): string {
  return rule === 'rule-file' || rule === 'audit-log' ? UNTRACK : `Remove the name. ${IF_HARMLESS[rule]}`;
}

/** What to do about a file of ours that lists names by its nature, and so is one finding however many it holds. */
export function privateFileAt(path: string): PrivateFile | undefined {
  const is = (name: string): boolean => `/${path}`.endsWith(`/.claude/rules/${name}`);
  if (is(FILE_NAMES.dictionary) || is(FILE_NAMES.groups)) {
    const remedy = `This rule file names other clients. ${UNTRACK} Or keep it in ~/.claude/rules/ instead.`;
    return { rule: 'rule-file', remedy };
  }
  if (is(FILE_NAMES.review)) return { rule: 'rule-file', remedy: `This review lists names. ${UNTRACK}` };
  if (is(FILE_NAMES.policy)) {
    const remedy = `This rule file names another client. Move that setting to ~/.claude/rules/${FILE_NAMES.policy}, or keep the file out of git.`;
    return { rule: 'rule-file', remedy };
  }
  const isLog = `/${path}`.includes(`/${AUDIT_FOLDER}/`) && path.includes('.jsonl');
  return isLog ? { rule: 'audit-log', remedy: `The audit log names your other projects. ${UNTRACK}` } : undefined;
}

/** `whole` makes it the one finding of a private file. */
export function findingOf(
  { rule, word, line, column }: Omit<Occurrence, 'context'>,
  { where, file, within, ref, commit }: Place,
  whole?: PrivateFile,
): CheckFinding {
  const rewrite = commit === undefined ? [] : [REWRITE];
  // A comment that is added now excuses nothing in an earlier commit.
  const how = within ? REMOVE_WITHIN : ref && where === 'message' ? RETAG : REMOVE[where];
  const remove = commit !== undefined && (where === 'content' || where === 'message') ? [] : [how];
  const remedies = whole === undefined ? [...remove, ...rewrite, IF_HARMLESS[rule]] : [whole.remedy, ...rewrite];
  return {
    rule: whole?.rule ?? rule,
    where,
    ...(file !== undefined && { path: file.masked }),
    ...(within !== undefined && { within: within.masked }),
    ...(ref !== undefined && { ref: ref.masked }),
    ...(commit !== undefined && { commit }),
    ...(within === undefined ? { line, column } : START),
    remedy: remedies.join(' '),
    reveal: () => word,
    revealPath: () => file?.real,
    revealPlace: () => ({ within: within?.real, ref: ref?.real }),
  };
}
