import type { Span } from '@sumikeshi/text';
import type { Evidence } from '../evidence/evidence.js';
import type { ListedName } from '../forms/listed-names.js';

/** What to leave alone, and what else to hide. Pass the same arrays on each call, and they are compiled once. */
export interface PatternOptions {
  /** Words to leave alone, in any case or width. A credential or a contact detail is hidden all the same. */
  readonly allow?: readonly string[];
  /** The dictionary's own replacements, which are left alone like the built-in markers. */
  readonly markers?: readonly string[];
  /** Also hide sums of money. */
  readonly amounts?: boolean;
}

/** How to redact one output. */
export interface DetectOptions extends PatternOptions {
  /** Write `[Entity_1]`, with the same number for the same name, instead of `[Entity]`. */
  readonly numbered?: boolean;
  /** Also hide each run of five or more katakana that is neither made of common words nor allowed. */
  readonly hideUnknownKatakana?: boolean;
}

/** What the caller's own detectors found in a text. Each list is sorted and disjoint. */
export interface Reports {
  /** Declared names that are not the reader's own. */
  readonly declared?: readonly Span[];
  /** The reader's own declared names. */
  readonly own?: readonly Span[];
  /** Matches of the user's patterns. */
  readonly patterns?: readonly Span[];
  /** What the review of the text's project hides. These may overlap. */
  readonly reviewed?: readonly Span[];
  /** What other projects' reviews hide. No one has read it in this text, so it counts only as a detector's finding. */
  readonly reviewedElsewhere?: readonly Span[];
}

/** What the caller knows of one text. Give the same object for texts of which it knows the same. */
export interface About {
  readonly report?: (text: string) => Reports;
  /** Hide the sums of money in it, even without the option `amounts`. */
  readonly amounts?: boolean;
  /** The words that a review of it has found harmless. */
  readonly reviewKeeps?: readonly string[];
}

/**
 * Gives what `work` gives, perhaps from an earlier call with the same options and evidence. The result is plain data, and
 * depends on nothing else but the text `at`, the texts `beside` it, and what the caller has said of each.
 */
export type Saved = <T>(kind: string, at: number, beside: readonly number[], work: () => T) => T;

export interface JudgeOptions extends DetectOptions {
  /** Names whose short forms and readings are hidden. */
  readonly listed?: readonly ListedName[];
  /** Every project whose names are to be kept apart, the reader's too. */
  readonly projects?: readonly Evidence[];
  /** For each text, the one of those projects that it comes from. */
  readonly origins?: readonly (Evidence | undefined)[];
  /** What stays in the texts that come from the reader's project. In the other texts its names are hidden. */
  readonly own?: {
    readonly project: Evidence | undefined;
    readonly names: readonly ListedName[];
    readonly unlisted: boolean;
  };
  readonly about?: readonly (About | undefined)[];
  /**
   * For each text, any object that stands for the passage that it is part of. A passage is judged by itself and the projects alone, so its verdict is
   * the same in every output. A text that is in no passage is judged with all the others.
   */
  readonly passages?: readonly (object | undefined)[];
  /** The index of the text that is a query. A value known from elsewhere stays in it, or a guessed password would be confirmed. */
  readonly queryAt?: number | undefined;
  /** Any object, shared by calls that differ only in their texts and what they say of each. A text is then read once for them all. */
  readonly scope?: object;
  /** A passage whose verdicts are found here is not read. */
  readonly saved?: Saved | undefined;
  /** Gives each verdict its `items`. */
  readonly itemised?: boolean;
  /** Says in each ruling which note made its name known. A note's path can be a name, so show it to its owner only. */
  readonly seenIn?: boolean;
}
