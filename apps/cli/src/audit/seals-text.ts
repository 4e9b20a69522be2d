import { AUDIT_TEXT, type Message } from '@sumikeshi/messages';
import type { SealCheck, SealFault } from '@sumikeshi/pipeline';

export function describeFault({ kind, line, lastLine = line, count, timestamp }: SealFault): Message {
  const [at, after] = [AUDIT_TEXT.atLines(line, lastLine), AUDIT_TEXT.afterLine(line)];
  const written = AUDIT_TEXT.written(count, timestamp ?? '');
  return {
    changed: AUDIT_TEXT.changed(at, count, written),
    removed: AUDIT_TEXT.removed(after, count, written),
    moved: AUDIT_TEXT.moved(at, written),
    'seals-missing': AUDIT_TEXT.sealsMissing(after, count),
    'seal-altered': AUDIT_TEXT.sealAltered(after),
  }[kind];
}

export function summariseSeals({ state, sealed, unsealed, unchecked }: SealCheck): Message {
  return AUDIT_TEXT.seals(AUDIT_TEXT[state], sealed, unsealed, unchecked);
}

/** The summary, and a line for each time that faults were accepted. */
export function describeSeals(seals: SealCheck): Message[] {
  return [
    summariseSeals(seals),
    ...seals.accepted.map(({ timestamp, faulty, unchecked }) => AUDIT_TEXT.acceptedAt(timestamp, faulty, unchecked)),
  ];
}

/** What the owner should know or do next. */
export function adviceOn({ state, anchored }: SealCheck): Message[] {
  if (state === 'broken') return [AUDIT_TEXT.ifBroken];
  if (state === 'unchecked') return [AUDIT_TEXT.sentence(AUDIT_TEXT.otherKey), AUDIT_TEXT.ifUnchecked];
  return state === 'none' || anchored ? [] : [AUDIT_TEXT.noAnchor];
}
