// The audit log lists the members' names and a page quotes their notes, so neither is written where git would add it.
import { appendFileSync, lstatSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readTracking } from '@sumikeshi/git';
import { AUDIT_FAULTS, SYSTEM, type Message } from '@sumikeshi/messages';
import { SumikeshiError, systemCause, wordsOf } from '@sumikeshi/text';
import type { Project } from './project.js';
import { auditLogPath } from './state.js';

const STATE_FOLDER = '.claude/state';
/** All that sumikeshi keeps there. Other tools have files beside these, which their owner may mean to commit. */
const OURS = ['/audit', '/views', '/harness-mem-ids'];

function notPrivate(cause: Message): SumikeshiError {
  return SumikeshiError.of('state-not-ignored', AUDIT_FAULTS.notPrivate(STATE_FOLDER, cause));
}

/** What must be added to the folder's `.gitignore` for git to ignore all of ours. It is empty when nothing is missing. */
export function missingIgnoreLines({ root }: Project): string {
  const path = join(root, STATE_FOLDER, '.gitignore');
  let text = '';
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    // Git does not follow a link here.
    if (stats?.isFile() === false) throw Object.assign(new Error('not a file'), { code: 'EINVAL' });
    if (stats !== undefined) text = readFileSync(path, 'utf8');
  } catch (error) {
    throw notPrivate(AUDIT_FAULTS.ignoreUnreadable(systemCause(error)));
  }
  if (text === '') return '*\n';
  // The last line that fits decides, so one that starts with "!" may undo any above it.
  const lines = text.split(/\r?\n/);
  const inForce = lines.slice(lines.findLastIndex((line) => line.startsWith('!')) + 1);
  const missing = inForce.includes('*') ? [] : OURS.filter((line) => !inForce.includes(line));
  return missing.length === 0 ? '' : `\n# sumikeshi\n${missing.join('\n')}\n`;
}

/** `.claude/state/`, made if need be. It is an error when git cannot be made to ignore what sumikeshi keeps there. */
export function stateFolder(project: Project): string {
  const folder = join(project.root, STATE_FOLDER);
  const missing = missingIgnoreLines(project);
  if (missing === '') return folder;
  try {
    mkdirSync(folder, { recursive: true });
    // Appending loses none of the user's lines, even if the disk fills halfway, and the next call adds the rest.
    appendFileSync(join(folder, '.gitignore'), missing, { flush: true });
  } catch (error) {
    throw notPrivate(AUDIT_FAULTS.ignoreUnwritable(systemCause(error)));
  }
  return folder;
}

/** The audit log's path, once git is sure to ignore it. No `.gitignore` holds for a file that was committed before. */
export async function auditLogToWrite(project: Project): Promise<string> {
  const path = auditLogPath(project);
  stateFolder(project);
  try {
    // Git is asked from inside the folder, which may be a link into another repository.
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw SumikeshiError.of(
      'audit-log-unwritable',
      SYSTEM.because(AUDIT_FAULTS.logUnwritable, systemCause(error)),
      path,
    );
  }
  const tracking = await readTracking(dirname(path), basename(path), project).catch((error: unknown) => {
    throw error instanceof SumikeshiError ? notPrivate(AUDIT_FAULTS.seeDoctor(wordsOf(error).message)) : error;
  });
  if (tracking === 'tracked') throw notPrivate(AUDIT_FAULTS.logTracked);
  if (tracking === 'untracked') throw notPrivate(AUDIT_FAULTS.linkNotIgnored);
  return path;
}
