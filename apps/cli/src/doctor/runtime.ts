import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readAuditKey } from '@sumikeshi/audit-log';
import { readTracking } from '@sumikeshi/git';
import { AUDIT_TEXT, DOCTOR, fromEnglish, joined } from '@sumikeshi/messages';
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
import { describeSeals } from '../audit/seals-text.js';

import { isOnFullDisk, isWritable } from './writable.js';

export function checkTokenizer(project: Project): Promise<Check[]> {
  const fix = DOCTOR.restoreTokenizer;
  return attempt(fix, async () => {
    const { unavailable } = await loadNameDetector({ env: project.env, cacheDir: cacheFolder(project) });
    if (unavailable === undefined) return [ok(DOCTOR.tokenizerLoads)];
    return loadPolicy(project).ner.required
      ? [fail(DOCTOR.tokenizerRequired(fromEnglish(unavailable)), fix)]
      : [warn(DOCTOR.noTokenizer, fix)];
  });
}

function checkSeals(seals: SealCheck): Check {
  if (seals.state === 'unchecked') return warn(DOCTOR.sealsUnchecked(AUDIT_TEXT.otherKey), AUDIT_TEXT.ifUnchecked);
  if (seals.state !== 'broken') return ok(joined(describeSeals(seals), '\n'));
  return fail(DOCTOR.sealsBroken, DOCTOR.findBreak(AUDIT_TEXT.ifBroken));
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
  return [fail(sealed ? DOCTOR.sealUnwritable : DOCTOR.keyUnwritable, DOCTOR.makeKeyFolder)];
}

async function checkIgnored(project: Project): Promise<Check[]> {
  const [log, state] = [auditLogPath(project), join(project.root, '.claude/state')];
  const isMissing = missingIgnoreLines(project) !== '';
  if (isMissing && !isWritable(join(state, '.gitignore'))) {
    return [fail(DOCTOR.ignoreFileUnwritable, DOCTOR.makeIgnoreFile)];
  }
  // The members' checks report a repository that git refuses.
  const tracking = await Promise.all(
    [log, join(state, 'views/page.html')].map((path) =>
      readTracking(dirname(path), basename(path), project).catch(() => undefined),
    ),
  );
  if (tracking[0] === 'tracked') {
    const label = '.claude/state/audit/cross-project-search.jsonl';
    return [fail(DOCTOR.trackedClients(label), DOCTOR.untrack(label))];
  }
  const fix = isMissing ? DOCTOR.mendIgnoreFile : DOCTOR.replaceLink;
  return tracking.includes('untracked') ? [fail(DOCTOR.stateExposed, fix)] : [];
}

async function checkLines(project: Project): Promise<Check[]> {
  const { valid, damaged, seals } = await verifyAudit(project);
  const lines =
    damaged.length === 0 ? ok(DOCTOR.logLines(valid)) : warn(DOCTOR.logDamaged(damaged.length), DOCTOR.findDamage);
  if (seals === undefined) return [lines];
  const fix = DOCTOR.restoreKey('seal.key');
  return [
    lines,
    checkSeals(seals),
    ...(seals.keyProblem === undefined ? [] : [fail(fromEnglish(seals.keyProblem), fix)]),
  ];
}

export async function checkAuditLog(project: Project): Promise<Check[]> {
  const path = auditLogPath(project);
  const fix = DOCTOR.makeLogFolder;
  if (!isWritable(path)) return [fail(DOCTOR.logUnwritable, fix, path)];
  const key = await attempt(DOCTOR.restoreKey('audit.key'), () =>
    readAuditKey(auditKeyPath(project)) === undefined ? [] : [ok(DOCTOR.keyLoads)],
  );
  return [
    ...(await attempt(fix, () => checkLines(project))),
    ...key,
    ...(await attempt(DOCTOR.makeIgnoreFile, () => checkIgnored(project))),
    ...([path, project.home].some(isOnFullDisk) ? [warn(DOCTOR.diskFull, DOCTOR.makeRoom)] : []),
  ];
}
