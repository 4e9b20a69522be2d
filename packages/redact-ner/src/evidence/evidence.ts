import { fold, SumikeshiError, type Span } from '@sumikeshi/text';
import { KnownNames, type Mention } from '../forms/known-names.js';
import type { KnownName } from '../forms/name-forms.js';
import { Memo } from '../memo.js';
import type { Finding } from '../names/finding.js';
import { FEWEST_TURNS } from '../names/marked/people-lists.js';
import { phraseKey } from '../words/scripts.js';
import type { Words } from '../words/words.js';
import { FiledNotes } from './filed/filed-notes.js';
import { HeldNotes, type LearnNames, type Notes } from './notes.js';
import { namesInFacts, type ProjectFacts } from './project-facts.js';
import { SecondLook } from './second-look.js';
import type { SureName, SureNames } from './sure-names.js';

/** What one project says about its words. It holds the project's text, so keep it in memory only. */
export interface Evidence {
  /** Whether the project's notes, authors, remotes or scopes have this text, in any case or width. */
  has(text: string): boolean;
  /** The names in its history and manifests, each with the reason, such as `commit-author`. */
  readonly namesInFacts: readonly KnownName[];
}

const MOST_REMEMBERED = 1 << 12;

export class ProjectEvidence implements Evidence {
  readonly namesInFacts: readonly KnownName[];
  /** Two projects with an owner in common are one client's. */
  readonly owners: ReadonlySet<string>;
  /** Finds the project's credentials and labelled ids in folded text. */
  readonly values = {
    findIn: (text: string): Span[] => this.#notes.flatMap((notes) => notes.findValues(text)),
  };
  readonly #sureNames: SureNames | undefined;
  readonly #notes: readonly Notes[];
  /** Its authors, remotes and scopes, as one folded text. */
  readonly #facts: string;
  readonly #fromFacts: KnownNames | undefined;
  readonly #dependencies: ReadonlySet<string>;
  readonly #makers: ReadonlySet<string>;
  readonly #has = new Memo<boolean>(MOST_REMEMBERED);
  readonly #speaksRegularly = new Memo<boolean>(MOST_REMEMBERED);
  readonly #secondLook: SecondLook | undefined;

  /** The public type shows little of it. */
  static of(evidence: Evidence): ProjectEvidence {
    if (evidence instanceof ProjectEvidence) return evidence;
    throw SumikeshiError.of('invalid-request', 'evidence must come from `study`');
  }

  /** Without `sureNames`, no name is learnt. */
  constructor(facts: ProjectFacts, sureNames: SureNames | undefined) {
    const { texts = [], archive, authors = [], remotes = [], scopes = [], dependencies = [] } = facts;
    const parts = sureNames?.parts;
    const learn: LearnNames = (folded) => this.#learn(folded);
    this.#sureNames = sureNames;
    this.#notes = [new HeldNotes(texts, learn), ...(archive === undefined ? [] : [new FiledNotes(archive, learn)])];
    this.#facts = fold([...authors.flatMap(Object.values), ...remotes, ...scopes].join('\n')).text;
    this.namesInFacts = parts === undefined ? [] : namesInFacts(facts, parts.finder.lists);
    const owners = this.namesInFacts.filter(({ reason }) => reason === 'remote-owner' || reason === 'package-scope');
    this.owners = new Set(owners.map(({ name }) => phraseKey(name)));
    this.#dependencies = new Set(
      dependencies
        .flatMap((name) => [
          name,
          name
            .split(/[/:]/)
            .at(-1)!
            .replace(/[.-]js$/, ''),
        ])
        .map(phraseKey),
    );
    this.#makers = new Set(dependencies.map((name) => phraseKey(/^@?([^/:.-]*)/.exec(name)![1]!)));
    if (parts === undefined) return;
    this.#secondLook = new SecondLook((word) => this.#textsWith(word), parts);
    this.#fromFacts = new KnownNames(parts.finder.lists);
    for (const name of this.namesInFacts) this.#fromFacts.add(name);
  }

  has(text: string): boolean {
    return this.#has.get(
      fold(text).text,
      (word) => this.#facts.toLowerCase().includes(word.toLowerCase()) || this.#notes.some((notes) => notes.has(word)),
    );
  }

  dependsOn(word: string): boolean {
    return this.#dependencies.has(phraseKey(word));
  }

  /** Whether a site is named after a dependency, as `vuejs.org` is. */
  hasManualAt(siteName: string): boolean {
    return this.#makers.has(phraseKey(siteName.replace(/-?js$/, '')));
  }

  findLikelyElsewhere(text: string, settled: readonly Finding[]): Finding[] {
    return this.#secondLook?.findIn(text, settled) ?? [];
  }

  /** Where the project's sure names stand in a text. Those from its notes come first, as they have the fuller spelling. */
  findMentions(words: Words, options: { readonly atHome: boolean }): Mention[] {
    if (this.#sureNames === undefined) return [];
    const { lists } = this.#sureNames.parts.finder;
    const fromNotes = this.#notes.flatMap((notes) => notes.findMentions(words, options, lists));
    return [...fromNotes, ...this.#fromFacts!.find(words, options)];
  }

  *#textsWith(word: string): Generator<string> {
    for (const notes of this.#notes) yield* notes.textsWith(word);
    yield this.#facts;
  }

  #learn(texts: readonly string[]): KnownNames {
    const sureNames = this.#sureNames!;
    const known = new KnownNames(sureNames.parts.finder.lists);
    const speakers = texts.flatMap((text) => sureNames.speakersIn(text));
    const marked = texts.flatMap((text) => sureNames.markedIn(text));
    for (const sure of [...speakers, ...marked]) {
      if (this.#counts(sure)) known.add(sure, { derive: sure.derive });
    }
    return known;
  }

  #counts({ name, provided }: SureName): boolean {
    if (provided !== 'speaks-regularly') return provided === undefined || !this.dependsOn(name);
    return this.#speaksRegularly.get(
      name,
      () => this.#notes.reduce((turns, notes) => turns + notes.turnsOf(name, FEWEST_TURNS), 0) >= FEWEST_TURNS,
    );
  }
}
