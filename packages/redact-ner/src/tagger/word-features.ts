import { identifierParts, Script } from '../words/scripts.js';
import { UNKNOWN } from '../words/words.js';
import { Group, REACH, TOPIC_SLOT } from './dimensions.js';
import { hashText, mix } from './hashing.js';
import type { Lexicon } from './lexicon.js';
import { AFTER_NAME, ANY_NAME, Listed, MEANING_SHIFT, ORDINARY, PERSON } from './listed.js';
import type { WordType } from './word-types.js';

/** A word's features for the word `offset` places before it are in slot `REACH + offset`. */
const OWN_SLOT = REACH;

export type FeatureSink = (slot: number, feature: number, group: number) => void;

const Kind = {
  Identity: 1,
  CasedIdentity: 2,
  Grammar: 3,
  Tag: 4,
  Length: 5,
  Flag: 6,
  Flags: 7,
  Meaning: 8,
  Prefix: 9,
  Suffix: 10,
  Gram: 11,
  Head: 12,
  HeadEntry: 13,
  Stem: 14,
  Parts: 15,
  Romaji: 16,
  Summary: 17,
} as const;

const FLAGS = (1 << MEANING_SHIFT) - 1;
const LONG = 9;
const MOST_GRAMS = 12;
const SHORTEST_PART = 3;
const ROMAJI = /^(?:(?:[kgsztdnhbpmrfjwy]|[kgnhbpmr]y|sh|ch|ts|kk|ss|tt|pp|tch|ssh)?[aiueo]h?|n)+$/i;

/** An entry in a few bits: whether it is an ordinary word, and what kind of name it may be. */
export function summaryOf(entry: number): number {
  const kept = Listed.FrequentName | Listed.Place | Listed.Organisation | Listed.PublicName | Listed.Role;
  return (entry & kept) | (entry & PERSON ? Listed.Surname : 0) | (entry & ORDINARY ? Listed.Common : 0);
}

type Add = (kind: number, value: number, group: number) => void;

function describeSpelling({ surface, script }: WordType, add: Add): void {
  const { length } = surface;
  const gram = script === Script.Latin ? 3 : script === Script.Kanji ? 1 : 2;
  for (let size = Math.max(1, gram - 1); size <= gram + 1 && size < length; size++) {
    add(Kind.Prefix, hashText(surface, 0, size), Group.Form);
    add(Kind.Suffix, hashText(surface, length - size), Group.Form);
  }
  for (let at = 0; at + gram <= length && at < MOST_GRAMS; at++) {
    add(Kind.Gram, hashText(surface, at, at + gram), Group.Form);
  }
  if (script === Script.Latin && ROMAJI.test(surface)) add(Kind.Romaji, Math.min(length, LONG), Group.Form);
}

/** A word that kuromoji leaves whole may still end in a known one: ノライ|システムズ, north|wind. */
function describeCompound({ surface, script }: WordType, lexicon: Lexicon, add: Add): void {
  const shortestStem = script === Script.Latin ? SHORTEST_PART : 2;
  for (let cut = shortestStem; cut <= surface.length - shortestStem; cut++) {
    const head = lexicon.entryOf(surface, cut);
    if ((head & (ORDINARY | AFTER_NAME)) === 0) continue;
    const stem = lexicon.entryOf(surface, 0, cut);
    if (surface.length - cut < SHORTEST_PART && (stem & ORDINARY) === 0) continue;
    add(Kind.Head, hashText(surface, cut), Group.Form);
    add(Kind.HeadEntry, mix(script, head & (AFTER_NAME | Listed.Role | Listed.Software)), Group.Form);
    add(Kind.Stem, mix(script, summaryOf(stem) | (stem & Listed.Software)), Group.Form);
    return;
  }
}

function describeIdentifier({ surface }: WordType, lexicon: Lexicon, add: Add): void {
  const parts = identifierParts(surface);
  parts.forEach((part, at) => {
    if (parts.length === 1 || part.length < SHORTEST_PART) return;
    const entry = lexicon.entryOf(part);
    const summary = entry & ORDINARY ? entry & (ORDINARY | AFTER_NAME) : summaryOf(entry);
    add(Kind.Parts, mix(summary, Math.min(at, 1)), Group.Form);
    add(at === 0 ? Kind.Prefix : Kind.Head, hashText(part), Group.Form);
  });
}

function describeItself(type: WordType, lexicon: Lexicon, add: Add): void {
  const { surface, script, shape, entry } = type;
  add(Kind.Tag, mix(mix(type.tag, shape), type.rarity), Group.Form);
  if (script <= Script.Digit) return;
  add(Kind.Length, mix(shape, Math.min(surface.length, LONG)), Group.Form);
  add(Kind.Flags, mix(shape, entry & FLAGS), Group.Lists);
  for (let flag = 1; flag < FLAGS; flag <<= 1) if (entry & flag) add(Kind.Flag, mix(script, flag), Group.Lists);
  describeSpelling(type, add);
  if (script === Script.Latin) {
    add(Kind.CasedIdentity, mix(shape, type.identity), Group.Identity);
    describeIdentifier(type, lexicon, add);
  }
  const isOpaque = script === Script.Latin || (script === Script.Katakana && type.rarity === UNKNOWN);
  if (isOpaque && (entry & Listed.Common) === 0) describeCompound(type, lexicon, add);
}

/** Reports the features that a word gives to itself, to its neighbours and to its sentence. */
export function describeWord(type: WordType, lexicon: Lexicon, sink: FeatureSink): void {
  const { entry, shape, surface, script } = type;
  let slot = 0;
  const add: Add = (kind, value, group) => sink(slot, mix(mix(slot, kind), value), group);

  for (; slot < TOPIC_SLOT; slot++) {
    const distance = Math.abs(slot - OWN_SLOT);
    add(Kind.Identity, type.identity, Group.Identity);
    add(Kind.Grammar, mix(type.grammar, type.rarity === UNKNOWN ? script : 0), Group.Form);
    if (script > Script.Digit) add(Kind.Summary, mix(shape, summaryOf(entry)), Group.Lists);
    if (distance <= 1 && entry >>> MEANING_SHIFT !== 0) add(Kind.Meaning, entry >>> MEANING_SHIFT, Group.Lists);
    if (distance > 0 && entry & AFTER_NAME) add(Kind.Flags, entry & AFTER_NAME, Group.Form);
    if (distance === 1 && script === Script.Kanji) add(Kind.Suffix, surface.charCodeAt(surface.length - 1), Group.Form);
    if (distance === 0) describeItself(type, lexicon, add);
  }
  add(Kind.Identity, type.identity, Group.Identity);
  add(Kind.Summary, mix(shape, entry & (ORDINARY | (entry & ORDINARY ? 0 : ANY_NAME))), Group.Lists);
}
