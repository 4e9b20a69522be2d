import { AUDIT_FAULTS, inEnglish } from '@sumikeshi/messages';
import { SumikeshiError, wordsOf } from '@sumikeshi/text';
import { readKey } from '../key-file.js';
import { parseLine, type AuditLine } from '../read.js';
import { timestampOf } from '../record.js';
import { storedLines } from '../stored-lines.js';
import { takeTurn } from '../take-turn.js';
import { addSeals } from './add-seals.js';
import { readAnchor } from './anchor.js';
import { checkChain, type Chain } from './chain.js';
import { compare, type Present, type SealFault } from './compare.js';
import { lineDigestOf, parseSeal, type Acceptance, type Seal } from './seal.js';
import { SEAL_SETTING, sealsPathOf, type Sealing } from './sealing.js';

/** What the seals say of a log. It holds no name, query or hash. */
export interface SealCheck {
  /**
   * `none`: there are no seals. `unchecked`: some were made with a key that is not here, and the others hold. `accepted`:
   * they hold, but for what the owner has accepted.
   */
  readonly state: 'none' | 'intact' | 'accepted' | 'unchecked' | 'broken';
  /** How many lines are as they were sealed, how many have no seal that holds, and how many have another key's. */
  readonly sealed: number;
  readonly unsealed: number;
  readonly unchecked: number;
  readonly faults: readonly SealFault[];
  /** Each time that the owner accepted faults: how many lines were faulty, and how many could not be checked. */
  readonly accepted: readonly { readonly timestamp: string; readonly faulty: number; readonly unchecked: number }[];
  /** Without an anchor, the last lines could have been removed together with their seals. */
  readonly anchored: boolean;
  /** Why the key's file cannot be used, if it is there and cannot. No line can be sealed until that is put right. */
  readonly keyProblem?: string;
}

interface VerifyOptions {
  /** Refuses a log that is a pipe. */
  readonly ordinaryOnly?: boolean;
  /** Is called with each line, so that a caller can count the very lines that were checked. */
  readonly onLine?: (line: AuditLine) => void;
}

/** A damaged key is reported and treated as missing, so that the lines can still be read. */
function tryKey({ keyFile }: Sealing): { key?: Uint8Array; keyProblem?: string } {
  try {
    return { key: readKey(keyFile, SEAL_SETTING) };
  } catch (error) {
    if (error instanceof SumikeshiError) return { keyProblem: inEnglish(wordsOf(error).message) };
    throw error;
  }
}

function acceptedIn({ acceptances }: Chain): SealCheck['accepted'] {
  const byTime = new Map<string, { timestamp: string; faulty: number; unchecked: number }>();
  for (const { time, lines, unchecked } of acceptances) {
    const total = byTime.get(time) ?? { timestamp: time, faulty: 0, unchecked: 0 };
    total[unchecked ? 'unchecked' : 'faulty'] += lines;
    byTime.set(time, total);
  }
  return [...byTime.values()];
}

function stateOf(chain: Chain, faults: readonly SealFault[]): SealCheck['state'] {
  if (faults.length > 0) return 'broken';
  if (chain.flaws.length > 0) return 'unchecked';
  if (chain.acceptances.length > 0) return 'accepted';
  return chain.links.length > 0 ? 'intact' : 'none';
}

async function examine(
  path: string,
  sealing: Sealing,
  { ordinaryOnly = false, onLine }: VerifyOptions,
): Promise<{ check: SealCheck; toAccept: Acceptance[] }> {
  // Reading in the opposite order to writing needs no lock: all that an earlier read vouches for is there for a later one.
  const anchored = (await readAnchor(sealing))?.seal;
  const seals: Seal[] = [];
  for await (const { text } of storedLines(sealsPathOf(path), AUDIT_FAULTS.seals, true)) {
    const seal = parseSeal(text);
    if (seal !== undefined) seals.push(seal);
  }
  const { key, ...aboutKey } = tryKey(sealing);
  const chain = checkChain(seals, anchored, key);
  const lines: Present[] = [];
  for await (const { line, text } of storedLines(path, AUDIT_FAULTS.log, ordinaryOnly)) {
    const parsed = parseLine(text);
    onLine?.({ line, ...parsed });
    const time = 'record' in parsed ? parsed.record.timestamp : undefined;
    lines.push({ line, time, digest: key === undefined ? '' : lineDigestOf(key, text) });
  }

  const { sealed, faults, unmet } = compare(chain, lines);
  const foreign = chain.flaws.reduce((sum, { kind, count }) => sum + (kind === 'unchecked' ? count : 0), 0);
  const unchecked = Math.min(foreign, lines.length - sealed);
  const counts = { sealed, unsealed: lines.length - sealed - unchecked, unchecked };
  const state = stateOf(chain, faults);
  return {
    check: { state, ...counts, faults, accepted: acceptedIn(chain), anchored: anchored !== undefined, ...aboutKey },
    toAccept: [
      ...chain.flaws.map(({ id, kind, count }) => ({ accepts: id, lines: count, unchecked: kind === 'unchecked' })),
      ...unmet.map(({ id }) => ({ accepts: id, lines: 1, unchecked: false })),
    ],
  };
}

/** Checks the log against the seals beside it. It writes nothing, and may run while others write. */
export async function verifyAuditLog(path: string, sealing: Sealing, options: VerifyOptions = {}): Promise<SealCheck> {
  return (await examine(path, sealing, options)).check;
}

/**
 * Seals the fact that the owner has seen the present faults, and the seals that cannot be checked, and gives what was
 * found. Nothing is removed: later checks list them as accepted, and the lines concerned as unsealed.
 */
export async function acceptSealFaults(
  path: string,
  sealing: Sealing,
  { now = new Date() }: { readonly now?: Date } = {},
): Promise<SealCheck> {
  const { check, toAccept: subjects } = await examine(path, sealing, { ordinaryOnly: true });
  if (subjects.length > 0) await takeTurn(path, () => addSeals(path, sealing, { time: timestampOf(now), subjects }));
  return check;
}
