import { FILE_NAMES } from '@sumikeshi/config-file';
import { CHECK_TEXT, inEnglish, joined, JOINTS, type Message } from '@sumikeshi/messages';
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

const REMOVE: Readonly<Record<Place['where'], Message>> = {
  content: CHECK_TEXT.removeOrExcuse(EXCUSE),
  path: CHECK_TEXT.renameFile,
  message: CHECK_TEXT.reword,
  author: CHECK_TEXT.setUser,
  committer: CHECK_TEXT.setUser,
  ref: CHECK_TEXT.renameRef,
  tagger: CHECK_TEXT.setUserAndRetag,
};
const IF_HARMLESS: Readonly<Record<NameRule, Message>> = {
  'listed-name': CHECK_TEXT.ifOwnName,
  'member-name': CHECK_TEXT.ifOwnMember,
  'part-of-name': CHECK_TEXT.ifOwnPart,
  'reviewed-name': CHECK_TEXT.ifOwnReviewed,
};

interface PrivateFile {
  readonly rule: 'rule-file' | 'audit-log';
  readonly remedy: Message;
}

/** What to do about any finding of a rule, as SARIF says it. */
export function helpFor(rule: CheckFinding['rule']): string {
  return rule === 'rule-file' || rule === 'audit-log'
    ? CHECK_TEXT.untrack.en
    : `Remove the name. ${IF_HARMLESS[rule].en}`;
}

/** What to do about a file of ours that lists names by its nature, and so is one finding however many it holds. */
export function privateFileAt(path: string): PrivateFile | undefined {
  const is = (name: string): boolean => `/${path}`.endsWith(`/.claude/rules/${name}`);
  const { untrack } = CHECK_TEXT;
  if (is(FILE_NAMES.dictionary) || is(FILE_NAMES.groups))
    return { rule: 'rule-file', remedy: CHECK_TEXT.ruleFile(untrack) };
  if (is(FILE_NAMES.review)) return { rule: 'rule-file', remedy: CHECK_TEXT.reviewFile(untrack) };
  if (is(FILE_NAMES.policy)) return { rule: 'rule-file', remedy: CHECK_TEXT.policyFile(FILE_NAMES.policy) };
  const isLog = `/${path}`.includes(`/${AUDIT_FOLDER}/`) && path.includes('.jsonl');
  return isLog ? { rule: 'audit-log', remedy: CHECK_TEXT.auditLog(untrack) } : undefined;
}

/** `whole` makes it the one finding of a private file. */
export function findingOf(
  { rule, word, line, column }: Omit<Occurrence, 'context'>,
  { where, file, within, ref, commit }: Place,
  whole?: PrivateFile,
): CheckFinding {
  const rewrite = commit === undefined ? [] : [CHECK_TEXT.rewrite];
  // A comment that is added now excuses nothing in an earlier commit.
  const how = within ? CHECK_TEXT.removeWithin : ref && where === 'message' ? CHECK_TEXT.retag : REMOVE[where];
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
    remedy: inEnglish(joined(remedies, JOINTS.betweenSentences)),
    reveal: () => word,
    revealPath: () => file?.real,
    revealPlace: () => ({ within: within?.real, ref: ref?.real }),
  };
}
