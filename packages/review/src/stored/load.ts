import { hash } from 'node:crypto';
import { readKey } from '@sumikeshi/audit-log';
import { parseConfig, perProject, ruleFiles, type RuleFile } from '@sumikeshi/config-file';
import { folderHere, type Member } from '@sumikeshi/group-config';
import { REVIEW_FAULTS, type Wording } from '@sumikeshi/messages';
import { reviewCacheOf, reviewStateOf, type Project } from '@sumikeshi/project';
import { installationOf, mainCheckoutOf, readTextFile, SumikeshiError, wordsOf } from '@sumikeshi/text';
import { reviewFileSchema, type ReviewFile } from './review-file.js';
import { compileReview, Review, type CompiledReview } from './review.js';
import { SecretKey } from './secrets.js';

export const KEY_USE = REVIEW_FAULTS.secrets;

const INSTALLATION = installationOf(import.meta.url);

/** The folder that a member's review and answer belong to. A worktree shares its main checkout's, which outlives it. */
export function folderOf(project: Project, member: Member): string | undefined {
  const root = folderHere(project, member);
  return root && (mainCheckoutOf(root) ?? root);
}

export function reviewFileOf(project: Project, member: Member): RuleFile | undefined {
  const root = folderOf(project, member);
  if (root === undefined) return undefined;
  const file = ruleFiles({ ...project, root }, 'review').project;
  return member.current ? file : { ...file, label: `${member.label}/${file.label}` };
}

/** A key that is damaged is as good as lost. */
export function loadKey(project: Project): SecretKey | undefined {
  try {
    const key = readKey(reviewStateOf(project).keyFile, KEY_USE);
    return key && new SecretKey(key);
  } catch {
    return undefined;
  }
}

const lastParsed = perProject((): { text?: string; file?: ReviewFile } => ({}));

/** A long run saves many replies, and each would parse again what the one before has just checked. */
export function parseReview(project: Project, text: string, label: Wording): ReviewFile {
  const last = lastParsed(project);
  if (last.text !== text) Object.assign(last, { file: parseConfig(text, reviewFileSchema, label), text });
  return last.file!;
}

interface Loaded {
  readonly digest: string;
  readonly data: CompiledReview;
}

const loaded = perProject(() => new Map<string, Loaded>());

function readCompiled(project: Project, { path, label }: RuleFile): Loaded {
  const text = readTextFile(path, { label, ordinaryOnly: true });
  const digest = hash('sha256', text);
  if (loaded(project).get(path)?.digest !== digest) {
    const compile = (): CompiledReview => compileReview(parseReview(project, text, label));
    loaded(project).set(path, { digest, data: reviewCacheOf(project)(`review ${INSTALLATION}`, digest, compile) });
  }
  return loaded(project).get(path)!;
}

/** A member's review, or undefined if it has none. A file that cannot be read is a `review-damaged` error. */
export function loadReview(project: Project, member: Member): Review | undefined {
  const file = reviewFileOf(project, member);
  if (!file?.exists) return undefined;
  try {
    const { data, digest } = readCompiled(project, file);
    return new Review(data, data.secrets.length > 0 ? loadKey(project) : undefined, digest);
  } catch (error) {
    if (!(error instanceof SumikeshiError)) throw error;
    // It has just been forgotten.
    if (!reviewFileOf(project, member)?.exists) return undefined;
    const { message, detail } = wordsOf(error);
    throw SumikeshiError.of('review-damaged', REVIEW_FAULTS.damaged(message), detail);
  }
}
