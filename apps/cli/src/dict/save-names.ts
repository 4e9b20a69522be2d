import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { loadDictionary, ruleFiles } from '@sumikeshi/pipeline';
import { addToDictionary, identityOf, type Addition, type NewName } from '@sumikeshi/redact-dict';
import { describeSystemError, readTextFile, SumikeshiError, writeFileAtomically } from '@sumikeshi/text';
import lockfile from 'proper-lockfile';
import { plural, printable, type Session } from '../session.js';
import { isTaken } from '../setup/changes.js';
import { DICTIONARY_STARTER } from '../setup/starters.js';

const TOO_SHORT = /^(?:.|[a-z]{2})$/u;

export interface TargetFlags {
  readonly global?: boolean;
  readonly dict?: string;
}

/** The project's dictionary, unless the user keeps only the home folder's. */
function targetOf(session: Session, { global, dict }: TargetFlags): { path: string; label: string } {
  if (dict !== undefined) return { path: resolve(session.host.cwd, dict), label: dict };
  const { project, home } = ruleFiles(session.project, 'dictionary');
  return global || (home.exists && !project.exists) ? home : project;
}

/** Two commands that edit at once would each write a file without the other's names. */
async function lock(path: string, label: string): Promise<() => Promise<void>> {
  try {
    mkdirSync(dirname(path), { recursive: true });
    return await lockfile.lock(path, {
      realpath: false,
      stale: 30_000,
      retries: { retries: 200, minTimeout: 20, maxTimeout: 200 },
    });
  } catch (error) {
    throw SumikeshiError.of('file-unwritable', `${label}: cannot be written (${describeSystemError(error)})`);
  }
}

function describe({ outcome, entry }: Addition): string {
  const aliases = entry.aliases?.length ? ` (also ${entry.aliases.join(', ')})` : '';
  return printable(`${outcome.replace('-', ' ')}: ${entry.name}${aliases} → ${entry.marker}  ${entry.ruleId}`);
}

/** Adds names to the chosen dictionary, which is made if need be, and says what became of each. */
export async function saveNames(session: Session, names: readonly NewName[], flags: TargetFlags): Promise<void> {
  const { path, label } = targetOf(session, flags);
  const { entries = [], markers: takenMarkers } = flags.dict === undefined ? loadDictionary(session.project) : {};
  // A name that the other dictionary has keeps its marker.
  const markers = new Map(entries.map(({ name, marker }) => [identityOf(name), marker]));
  const marked = names.map((each) => ({ ...each, marker: each.marker ?? markers.get(identityOf(each.name)) }));
  const unlock = await lock(path, label);
  let additions: Addition[];
  try {
    const before = isTaken(path) ? readTextFile(path, { label }) : DICTIONARY_STARTER;
    const after = addToDictionary(before, marked, { label, takenMarkers });
    if (after.yaml !== before) await writeFileAtomically(path, after.yaml, { label });
    additions = after.additions;
  } finally {
    await unlock();
  }
  await session.printLines(additions.map(describe));
  const short = names.flatMap(({ name, aliases = [] }) => [name, ...aliases]).filter((name) => TOO_SHORT.test(name));
  const message = 'a very short name is hidden inside every word that has it. Consider listing a longer form instead.';
  if (short.length > 0) session.warn({ code: 'short-name', message, detail: short.join(', ') });
  session.note(
    `${plural(additions.filter(({ outcome }) => outcome !== 'already-listed').length, 'name')} written to ${label}`,
  );
}
