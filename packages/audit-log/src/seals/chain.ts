import { keyIdOf, macOf, type Acceptance, type Seal } from './seal.js';

/** A genuine seal of one line. */
export interface Link {
  readonly id: string;
  readonly digest: string;
  readonly time: string;
  /** Its writer stalled and lost the lock, so other lines may have come before or after its own. */
  readonly late: boolean;
}

/** A place where the seals themselves are not as they were written, or cannot be checked. */
export interface Flaw {
  readonly kind: 'seals-missing' | 'seal-altered' | 'unchecked';
  readonly id: string;
  /** How many lines it leaves without a seal. */
  readonly count: number;
  /** How many links come before it. */
  readonly position: number;
}

/** What the seals say, less all that the owner has accepted. */
export interface Chain {
  readonly links: readonly Link[];
  readonly flaws: readonly Flaw[];
  readonly acceptances: readonly (Acceptance & { readonly time: string })[];
}

/**
 * The seals that were pasted in from another project's log, which has the same key. When a whole project is copied, its
 * next seal follows on from the last one. So a joint, where the folder changes and the chain breaks too, means a paste.
 */
function pastedAmong(seals: readonly Seal[], here: Seal['place'] | undefined): Set<Seal> {
  const pasted = new Set<Seal>();
  const ids = new Set(seals.map(({ mac }) => mac));
  seals.forEach((seal, at) => {
    const previous = seals[at - 1];
    if (previous === undefined) return;
    const samePlace = seal.place === previous.place;
    const isJoint = !samePlace && seal.after !== previous.mac;
    if (seal.place === here) {
      // This folder's own chain starts here, so all that is above it came from elsewhere.
      if (isJoint && seal.after === null) seals.slice(0, at).forEach((earlier) => pasted.add(earlier));
      return;
    }
    // If the seal that this one follows is gone, the joint is reported as missing seals instead.
    const startsPasted = isJoint && (seal.after === null || ids.has(seal.after));
    if (startsPasted || (samePlace && pasted.has(previous))) pasted.add(seal);
  });
  return pasted;
}

/** Checks the seals against the key, each other and the anchor's seal. It does not look at the log. */
export function checkChain(seals: readonly Seal[], anchored: Seal | undefined, key: Uint8Array | undefined): Chain {
  const keyId = key && keyIdOf(key);
  const isGenuine = (seal: Seal): boolean => key !== undefined && macOf(key, seal) === seal.mac;
  const acceptances = seals.flatMap((seal) =>
    'accepts' in seal.of && isGenuine(seal) ? [{ ...seal.of, time: seal.time }] : [],
  );
  const accepted = new Set(acceptances.map(({ accepts }) => accepts));
  const pasted = pastedAmong(seals, anchored?.place);
  const links: Link[] = [];
  const flaws = new Map<string, Flaw>();
  const seen = new Set<string>();
  let previous: Seal | undefined;
  let counted = 0;

  const noteFlaw = (kind: Flaw['kind'], id: string, count: number): void => {
    if (!accepted.has(id) && !flaws.has(id)) flaws.set(id, { kind, id, count, position: links.length });
  };
  const isLost = (id: string | null): id is string => id !== null && !seen.has(id);

  for (const seal of seals) {
    const { mac: id, of, time } = seal;
    const lines = Number('line' in of);
    const late = previous !== undefined && seal.after !== previous.mac;
    const lost = [seal.after, seal.anchor].filter(isLost);
    previous = seal;
    // A seal that was pasted in again must not vouch for a second line.
    if (seen.has(id)) continue;

    if (seal.key !== keyId) {
      noteFlaw('unchecked', id, lines);
    } else if (!isGenuine(seal) || pasted.has(seal)) {
      noteFlaw('seal-altered', id, lines);
    } else {
      const count = Math.max(0, seal.count - lines - counted);
      lost.forEach((each, at) => noteFlaw('seals-missing', each, at === 0 ? count : 0));
      if ('line' in of && !accepted.has(id)) links.push({ id, digest: of.line, time, late });
    }
    counted = Math.max(counted, seal.count);
    seen.add(id);
  }
  if (anchored !== undefined && isLost(anchored.mac)) {
    const kind = anchored.key === keyId ? 'seals-missing' : 'unchecked';
    noteFlaw(kind, anchored.mac, Math.max(0, anchored.count - counted));
  }
  return { links, flaws: [...flaws.values()], acceptances };
}
