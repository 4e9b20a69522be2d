import { inEnglish, NAME_FAULTS } from '@sumikeshi/messages';
import type { Range, Span, WorkCache } from '@sumikeshi/text';
import { ProjectEvidence, type Evidence } from './evidence/evidence.js';
import type { Filing } from './evidence/filed/archive.js';
import { createFiling } from './evidence/filed/filing.js';
import type { ProjectFacts } from './evidence/project-facts.js';
import { createSureNames } from './evidence/sure-names.js';
import { survey, type Sighting } from './evidence/survey.js';
import { lazily } from './lazily.js';
import { loadNameFinder, type NameFinder, type NameParts } from './names/name-finder.js';
import { loadTokenizer } from './tokenizer/tokenizer.js';
import { findSure, judge } from './verdict/judge.js';
import type { DetectOptions, JudgeOptions, PatternOptions } from './verdict/options.js';
import type { Verdict } from './verdict/verdict.js';

/** Where `loadNameDetector` looks for its settings and keeps its cache. */
export interface LoadOptions {
  /** The environment. `CCH_NER_DISABLE_TOKENIZER=1` in it turns name detection off. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** A folder in which to keep kuromoji's unpacked dictionary between runs. Without one, nothing is written. */
  readonly cacheDir?: string;
  /** Keeps the short forms and readings of a long list of `listed` names between runs. */
  readonly cache?: WorkCache;
  /** Loads the dictionary and the model when a text first needs them. A fault in either is thrown only then. */
  readonly lazy?: boolean;
}

/** Finds unlisted names, identifiers and credentials. */
export interface NameDetector {
  /** Why names are not being detected, in fixed words that are safe to show. Identifiers and credentials still are. */
  readonly unavailable: string | undefined;
  /**
   * The spans to hide in each text, sorted and disjoint. The texts are the parts of one output, so a name found in
   * one is hidden in all.
   */
  findSpans(texts: readonly string[], options?: DetectOptions): Span[][];
}

/** A detector that can also go by what whole projects say. */
export interface EvidenceDetector extends NameDetector {
  /** How to file a project's notes in an `archive` for `study`. */
  readonly filing: Filing;
  /** Learns a project's sure names. Only the few words around each cue are tagged. */
  study(facts: ProjectFacts): Evidence;
  /** `findSpans` with evidence. */
  judge(texts: readonly string[], options?: JudgeOptions): Verdict[];
  /** Where one text has a known name, an identifier or a credential, as opposed to a guess. */
  findSure(text: string, options?: JudgeOptions): Range[];
  /** Every name in a text of a project, with the evidence for it. */
  survey(text: string, project: Evidence, options?: PatternOptions): Sighting[];
}

/** Given only a reason for having no parts, it runs the patterns alone. */
export function createDetector(given: NameParts | string): EvidenceDetector {
  const parts = typeof given === 'string' ? undefined : { ...given, sureIn: createSureNames(given) };
  return {
    unavailable: typeof given === 'string' ? given : undefined,
    findSpans: (texts, options = {}) => judge(texts, parts, options).map(({ spans }) => spans),
    filing: createFiling(parts),
    study: (facts) => new ProjectEvidence(facts, parts),
    judge: (texts, options = {}) => judge(texts, parts, options),
    findSure: (text, options = {}) => findSure(text, parts, options),
    survey: (text, project, options = {}) => (parts ? survey(text, ProjectEvidence.of(project), parts, options) : []),
  };
}

function lazyFinder(): NameFinder {
  const loaded = lazily(loadNameFinder);
  return {
    find: (words) => loaded().find(words),
    get lists() {
      return loaded().lists;
    },
  };
}

/**
 * Loads the tokenizer and the tagger. Without kuromoji the detector fails open and says so in `unavailable`.
 * It rejects when this package's own data is missing or damaged.
 */
export async function loadNameDetector({
  env = {},
  cacheDir,
  cache,
  lazy,
}: LoadOptions = {}): Promise<EvidenceDetector> {
  if (env['CCH_NER_DISABLE_TOKENIZER'] === '1') return createDetector(inEnglish(NAME_FAULTS.tokenizerDisabled));
  const { tokenizer, reason } = await loadTokenizer({ cacheDir, lazy });
  if (tokenizer === undefined) return createDetector(reason);
  return createDetector({ tokenizer, finder: lazy ? lazyFinder() : loadNameFinder(), cache });
}
