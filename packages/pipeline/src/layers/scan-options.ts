import { spellingsOf, type DeclaredNames } from '@sumikeshi/declared-names';
import type { ScanOptions } from '@sumikeshi/final-scan';
import type { Policy } from '@sumikeshi/project';
import { isCommonKatakana } from '@sumikeshi/redact-ner';
import { findLongKatakana, fold } from '@sumikeshi/text';
import type { Layer2 } from './layer2.js';
import type { Origin } from './text.js';

type Scan = Required<Omit<ScanOptions, 'findMore'>>;

function longKatakanaIn(name: string): string[] {
  const { text } = fold(name);
  return findLongKatakana(text).map(({ start, end }) => text.slice(start, end));
}

/** What Layer 3 looks for. In this project's text, its own names pass, with or without their legal forms. */
export function scanOptions(policy: Policy, { all, own, others, customMarkers }: DeclaredNames, isOurs: boolean): Scan {
  const ownWords = isOurs ? own.entries.flatMap(spellingsOf).flatMap(longKatakanaIn) : [];
  return {
    findNames: (isOurs ? others : all).findSpans,
    isCommonKatakana,
    allowCommonWords: policy.final_scan.allow_common_words,
    // A replacement such as "[クライアントA]" is the user's own choice, and no sign of a name.
    allow: [...policy.allow, ...customMarkers, ...ownWords],
  };
}

/** A company named in common words rests on Layer 2b alone, so without it the strict rule applies again. */
export function finalScanOptions({ policy, names, nerUnavailable, keptIn }: Layer2, origin: Origin): Scan {
  const options = scanOptions(policy, names, origin?.current === true);
  return {
    ...options,
    allowCommonWords: options.allowCommonWords && !nerUnavailable,
    allow: [...options.allow, ...keptIn(origin)],
  };
}
