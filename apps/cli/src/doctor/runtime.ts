import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readAuditKey } from '@sumikeshi/audit-log';
import { readTracking } from '@sumikeshi/git';
import {
  auditKeyPath,
  auditLogPath,
  cacheFolder,
  loadPolicy,
  verifyAudit,
  type Project,
  type SealCheck,
} from '@sumikeshi/pipeline';
import { missingIgnoreLines } from '@sumikeshi/project';
import { loadNameDetector } from '@sumikeshi/redact-ner';
import { attempt, fail, ok, warn, type Check } from '@sumikeshi/setup';
import { describeAccepted, OTHER_KEY, REMEDIES, summariseSeals } from '../audit/seals-text.js';
import { plural } from '../session.js';
import { isOnFullDisk, isWritable } from './writable.js';

const MAKE_IGNORE_FILE = 'Make .claude/state/.gitignore an ordinary file whose last line is *.';

export function checkTokenizer(project: Project): Promise<Check[]> {
  const fix = 'Unset CCH_NER_DISABLE_TOKENIZER, or install sumikeshi again with its optional dependency, kuromoji.';
  return attempt(fix, async () => {
    const { unavailable } = await loadNameDetector({ env: project.env, cacheDir: cacheFolder(project) });
    if (unavailable === undefined) return [ok('tokenizer and name model load')];
    return loadPolicy(project).ner.required
      ? [fail(`tokenizer unavailable (${unavailable}), and ner.required is set`, fix)]
      : [warn('tokenizer unavailable, so unlisted names are not hidden', fix)];
  });
}

function checkSeals(seals: SealCheck): Check {
  if (seals.state === 'unchecked') return warn(`the audit log's ${OTHER_KEY}`, REMEDIES.unchecked);
  if (seals.state !== 'broken') return ok([summariseSeals(seals), ...seals.accepted.map(describeAccepted)].join('\n'));
  return fail("the audit log's seals are broken", `Run \`sumikeshi audit verify\` to see where. ${REMEDIES.broken}`);
}

/** The keys and the anchors are made at a group's first search, which fails if they cannot be. */
export function checkKeyFolder(project: Project): Check[] {
  const key = auditKeyPath(project);
  const { sealed, keyed_hash: keyed } = loadPolicy(project).audit;
  const needed = [
    ...(sealed ? ['new-file', 'anchors/new-file'] : []),
    ...(keyed && !existsSync(key) ? ['new-file'] : []),
  ];
  if (needed.every((name) => isWritable(join(dirname(key), name)))) return [];
  const message = `no ${sealed ? 'seal' : 'key'} can be written, so no group can be searched while audit.${sealed ? 'sealed' : 'keyed_hash'} is on`;
  return [fail(message, 'Make ~/.claude/sumikeshi/ a folder that you can write to.')];
}

async function checkIgnored(project: Project): Promise<Check[]> {
  const [log, state] = [auditLogPath(project), join(project.root, '.claude/state')];
  const isMissing = missingIgnoreLines(project) !== '';
  if (isMissing && !isWritable(join(state, '.gitignore'))) {
    return [fail('.claude/state/.gitignore cannot be written, so no group can be searched', MAKE_IGNORE_FILE)];
  }
  // The members' checks report a repository that git refuses.
  const tracking = await Promise.all(
    [log, join(state, 'views/page.html')].map((path) =>
      readTracking(dirname(path), basename(path), project).catch(() => undefined),
    ),
  );
  if (tracking[0] === 'tracked') {
    const label = '.claude/state/audit/cross-project-search.jsonl';
    const fix = `Run \`git rm --cached ${label}\`. Earlier commits still hold it.`;
    return [fail(`${label} lists other clients' names, and is tracked by git`, fix)];
  }
  const fix = isMissing
    ? 'Search a group, which mends .claude/state/.gitignore, or add a last line * to it.'
    : 'Make .claude/state/audit/ a folder, not a link.';
  return tracking.includes('untracked')
    ? [fail('.claude/state/ does not keep the audit log and the pages out of git', fix)]
    : [];
}

async function checkLines(project: Project): Promise<Check[]> {
  const { valid, damaged, seals } = await verifyAudit(project);
  const lines =
    damaged.length === 0
      ? ok(`audit log: ${plural(valid, 'line')}`)
      : warn(
          `the audit log has ${plural(damaged.length, 'damaged line')}`,
          'Run `sumikeshi audit verify` to find them.',
        );
  if (seals === undefined) return [lines];
  const fix = 'Restore ~/.claude/sumikeshi/seal.key, or delete it to start a new key.';
  return [lines, checkSeals(seals), ...(seals.keyProblem === undefined ? [] : [fail(seals.keyProblem, fix)])];
}

export async function checkAuditLog(project: Project): Promise<Check[]> {
  const path = auditLogPath(project);
  const fix = 'Make .claude/state/audit/ a folder that you can write to.';
  if (!isWritable(path)) return [fail('the audit log cannot be written, so no group can be searched', fix, path)];
  const key = await attempt('Restore ~/.claude/sumikeshi/audit.key, or delete it to start a new key.', () =>
    readAuditKey(auditKeyPath(project)) === undefined ? [] : [ok('audit key loads')],
  );
  return [
    ...(await attempt(fix, () => checkLines(project))),
    ...key,
    ...(await attempt(MAKE_IGNORE_FILE, () => checkIgnored(project))),
    ...([path, project.home].some(isOnFullDisk)
      ? [warn('the disk is full, which stops every search of a group', 'Make room on it.')]
      : []),
  ];
}
