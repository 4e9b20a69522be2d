import { subtractRanges, type Folded, type Range, type Span } from '@sumikeshi/text';
import { ProjectEvidence, type Evidence } from '../evidence/evidence.js';
import { withoutSpill } from '../names/edges.js';
import { findingAt, joinFindings, partsIn, trimFindings, type Finding } from '../names/finding.js';
import { splitWords, type Words } from '../words/words.js';
import { AllowList } from './allow-list.js';
import { isUnlistedName, kindOf, ofPattern, ofReview, type Candidate, type Kind } from './candidate.js';
import { foldedRange } from './folded-text.js';
import { findKnownNames } from './known.js';
import type { About } from './options.js';
import type { Reading } from './reading.js';
import type { Setting } from './setting.js';

/** One text that is being judged: what the detectors report in it by itself, and what the rules look up. Offsets are folded. */
export class Subject {
  readonly setting: Setting;
  readonly folded: Folded;
  readonly markers: readonly Range[];
  readonly foldedMarkers: readonly Range[];
  /** The project that the text comes from, if that is known. */
  readonly home: ProjectEvidence | undefined;
  /** Whether that is the reader's. */
  readonly isOurs: boolean;
  readonly reviewKeeps: AllowList;
  /** Addresses, identifiers and credentials, sorted and disjoint. No name is looked for in them. */
  readonly patterns: readonly Span[];
  /** Undefined without the tokenizer. */
  readonly words: Words | undefined;
  /** All that is found without the tagger. */
  readonly certain: readonly Candidate[];
  /** Where the reader's own names are, and where other people's are. Each is sorted and disjoint. */
  readonly own: readonly Range[];
  readonly others: readonly Range[];
  readonly #names: readonly Finding[];
  readonly #listed = new Map<AllowList, Range[]>();

  constructor(reading: Reading, setting: Setting, origin: Evidence | undefined, about: About = {}) {
    ({ folded: this.folded, markers: this.markers, foldedMarkers: this.foldedMarkers } = reading);
    this.setting = setting;
    this.home = origin && ProjectEvidence.of(origin);
    this.isOurs = origin !== undefined && origin === setting.options.own?.project;
    this.reviewKeeps = AllowList.of(about.reviewKeeps);
    ({ patterns: this.patterns, words: this.words, names: this.#names } = reading);

    const { declared, own, patterns, reviewed = [], reviewedElsewhere = [] } = reading.reports;
    const reported = (kind: Kind, spans: readonly Span[] = [], whose?: Candidate['whose']): Candidate[] =>
      spans.map((span) => ({ ...span, ...foldedRange(this.folded, span), kind, span, whose }));
    const fromReview = (spans: readonly Span[], isElsewhere: boolean): Candidate[] =>
      spans.map((span) => ofReview({ ...span, ...foldedRange(this.folded, span) }, isElsewhere));
    const byReview = fromReview(reviewed, false);
    // Studying the notes that make a name sure is most of a search's work, and adds nothing where the review hides it.
    const settled = this.isOurs ? [] : joinFindings(byReview);
    this.certain = [
      ...reported('declared-name', declared, 'other'),
      ...reported('declared-name', own, 'own'),
      ...reported('user-pattern', patterns),
      ...this.patterns.map(ofPattern),
      // An address that stays must not take along the token or the e-mail address inside it.
      ...reading.matches.map(ofPattern).filter((inner) => this.#isSwallowed(inner)),
      ...byReview,
      ...fromReview(reviewedElsewhere, true),
      ...this.outsidePatterns(this.words ? findKnownNames(this.words, setting, this, settled) : []),
    ];
    const owned = this.isOurs ? this.certain : [];
    // A dictionary finds a name inside any word, which must not free a part of someone else's.
    this.own = joinFindings(owned.filter(({ whose, span }) => whose === 'own' && span === undefined));
    this.others = joinFindings(owned.filter(({ whose }) => whose === 'other'));
  }

  #isSwallowed({ start, end, kind }: Candidate): boolean {
    if (kind !== 'credential' && kind !== 'contact-detail') return false;
    const around = findingAt(this.patterns, start, end);
    return around !== undefined && kindOf(around.type) !== kind;
  }

  /** What the tagger and the cues find. */
  findNames(): Candidate[] {
    const { words, setting } = this;
    if (words === undefined) return [];
    const known = joinFindings(this.certain.filter((each) => isUnlistedName(each) || each.kind === 'review-hides'));
    const names = this.#names.map((name) => withoutSpill(words, name, known, setting.lists!));
    return this.outsidePatterns(
      names.map((name) => ({ ...name, kind: name.sure === undefined ? 'guess' : 'sure-name' })),
    );
  }

  /** Cuts names where they run into an address or a credential, which has a marker of its own. */
  outsidePatterns(names: readonly Candidate[]): Candidate[] {
    return names.flatMap((name) => {
      const inside = partsIn(this.patterns, name);
      return inside.length === 0 ? name : trimFindings(this.folded.text, subtractRanges([name], inside));
    });
  }

  wordOf({ start, end, word }: Range & Pick<Candidate, 'word'>): string {
    return word ?? this.folded.text.slice(start, end);
  }

  /** The known names inside an address or an identifier. */
  namesIn(range: Range): Candidate[] {
    const { parts } = this.setting;
    return parts ? findKnownNames(splitWords(this.wordOf(range), parts.tokenizer), this.setting, this) : [];
  }

  /** Where the words of a list stand. */
  rangesOf(list: AllowList): Range[] {
    if (!this.#listed.has(list)) this.#listed.set(list, list.find(this.words!));
    return this.#listed.get(list)!;
  }

  /** The parts of a name that a list has. An identifier counts only when it is listed whole. */
  listedParts(list: AllowList, candidate: Candidate): boolean | Range[] {
    const isName = isUnlistedName(candidate) && this.words !== undefined;
    return isName ? partsIn(this.rangesOf(list), candidate) : list.has(this.wordOf(candidate));
  }
}
