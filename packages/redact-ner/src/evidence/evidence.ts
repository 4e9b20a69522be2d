import { hash } from 'node:crypto';
import { NAME_FAULTS } from '@sumikeshi/messages';
import { fold, remembering, SumikeshiError, type Span } from '@sumikeshi/text';
import { KnownNames, type FindOptions, type Mention } from '../forms/known-names.js';
import type { Fact } from '../forms/name-forms.js';
import { lazily } from '../lazily.js';
import type { NameParts } from '../names/name-finder.js';
import { phraseKey } from '../words/scripts.js';
import type { Words } from '../words/words.js';
import { filedNotes } from './filed/filed-notes.js';
import { heldNotes, type FoldedNote, type LearnNames, type Notes } from './notes.js';
import { namesInFacts, type ProjectFacts } from './project-facts.js';
import { guessIn } from './second-look.js';
import type { SureNames } from './sure-names.js';

/** What one project says about its words. It holds the project's text, so keep it in memory only. */
export interface Evidence {
  /** Whether the project's notes, authors, remotes or scopes have this text, in any case or width. */
  has(text: string): boolean;
  /** The names in its history and manifests, each with the reason, such as `commit-author`. */
  readonly namesInFacts: readonly Fact[];
  /** It changes whenever anything that the project says does. Undefined when that cannot be told. */
  readonly digest: string | undefined;
}

/** It only answers questions. What follows from an answer is for the verdict's rules to say. */
export class ProjectEvidence implements Evidence {
  readonly #parts: NameParts | undefined;
  readonly #notes: readonly Notes[];
  /** Its authors, remotes and scopes, as one text. */
  readonly #history: FoldedNote;
  readonly #namesInFacts: () => readonly Fact[];
  readonly #fromHistory = lazily(() => new KnownNames(this.namesInFacts, this.#parts!.finder.lists));
  readonly #dependencies: ReadonlySet<string>;
  readonly #archive: ProjectFacts['archive'];
  readonly #digestOfRest: () => string;

  /** The public type shows little of it. */
  static of(evidence: Evidence): ProjectEvidence {
    if (evidence instanceof ProjectEvidence) return evidence;
    throw SumikeshiError.of('invalid-request', NAME_FAULTS.foreignEvidence);
  }

  /** Without `parts`, no name is learnt. */
  constructor(facts: ProjectFacts, parts: (NameParts & { readonly sureIn: SureNames }) | undefined) {
    const { texts = [], archive, authors = [], remotes = [], scopes = [], dependencies = [] } = facts;
    const learn: LearnNames = ({ text, place }) => parts!.sureIn(text).map((fact) => ({ ...fact, place }));
    this.#parts = parts;
    this.#archive = archive;
    this.#digestOfRest = lazily(() => hash('sha256', JSON.stringify({ ...facts, archive: undefined })));
    this.#notes = [heldNotes(texts, learn), ...(archive === undefined ? [] : [filedNotes(archive, learn)])];
    this.#history = { text: fold([...authors.flatMap(Object.values), ...remotes, ...scopes].join('\n')).text };
    this.#namesInFacts = lazily(() => (parts === undefined ? [] : namesInFacts(facts, parts.finder.lists)));
    const shortNames = dependencies.map((name) => name.replace(/^.*[/:]/, '').replace(/[.-]js$/, ''));
    this.#dependencies = new Set([...dependencies, ...shortNames].map(phraseKey));
  }

  get digest(): string | undefined {
    const notes = this.#archive === undefined ? 'none' : this.#archive.digest;
    return notes && `${notes} ${this.#digestOfRest()}`;
  }

  get namesInFacts(): readonly Fact[] {
    return this.#namesInFacts();
  }

  readonly has = remembering((text): boolean => {
    const word = fold(text).text;
    const lowered = word.toLowerCase();
    for (const note of this.#notesWith(word)) if (note.text.toLowerCase().includes(lowered)) return true;
    return false;
  });

  /** What the tagger takes a word for in the places where this project has it. */
  readonly guessAbout = remembering((word) => this.#parts && guessIn(this.#notesWith(word), word, this.#parts));

  dependsOn(word: string): boolean {
    return this.#dependencies.has(phraseKey(word));
  }

  /** Where the project's credentials and labelled ids stand in folded text. */
  findValues(text: string): Span[] {
    return this.#notes.flatMap((notes) => notes.findValues(text));
  }

  /** Where its sure names stand in a text. Those from its notes come first, as they have the fuller spelling. */
  findMentions(words: Words, options: FindOptions): Mention[] {
    if (this.#parts === undefined) return [];
    const { lists } = this.#parts.finder;
    const fromNotes = this.#notes.flatMap((notes) => notes.findMentions(words, options, lists));
    return [...fromNotes, ...this.#fromHistory().find(words, options)];
  }

  *#notesWith(word: string): Generator<FoldedNote> {
    for (const notes of this.#notes) yield* notes.with(word);
    yield this.#history;
  }
}
