import { fold, SumikeshiError, type Span } from '@sumikeshi/text';
import { KnownNames, type FindOptions, type Mention } from '../forms/known-names.js';
import type { Fact } from '../forms/name-forms.js';
import { remembering } from '../memo.js';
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
}

/** It only answers questions. What follows from an answer is for the verdict's rules to say. */
export class ProjectEvidence implements Evidence {
  readonly namesInFacts: readonly Fact[];
  readonly #parts: NameParts | undefined;
  readonly #notes: readonly Notes[];
  /** Its authors, remotes and scopes, as one text. */
  readonly #history: FoldedNote;
  readonly #fromHistory: KnownNames | undefined;
  readonly #dependencies: ReadonlySet<string>;

  /** The public type shows little of it. */
  static of(evidence: Evidence): ProjectEvidence {
    if (evidence instanceof ProjectEvidence) return evidence;
    throw SumikeshiError.of('invalid-request', 'evidence must come from `study`');
  }

  /** Without `parts`, no name is learnt. */
  constructor(facts: ProjectFacts, parts: (NameParts & { readonly sureIn: SureNames }) | undefined) {
    const { texts = [], archive, authors = [], remotes = [], scopes = [], dependencies = [] } = facts;
    const learn: LearnNames = (notes) =>
      new KnownNames(
        notes.flatMap(({ text, place }) => parts!.sureIn(text).map((fact) => ({ ...fact, place }))),
        parts!.finder.lists,
      );
    this.#parts = parts;
    this.#notes = [heldNotes(texts, learn), ...(archive === undefined ? [] : [filedNotes(archive, learn)])];
    this.#history = { text: fold([...authors.flatMap(Object.values), ...remotes, ...scopes].join('\n')).text };
    this.namesInFacts = parts === undefined ? [] : namesInFacts(facts, parts.finder.lists);
    this.#fromHistory = parts && new KnownNames(this.namesInFacts, parts.finder.lists);
    const shortNames = dependencies.map((name) => name.replace(/^.*[/:]/, '').replace(/[.-]js$/, ''));
    this.#dependencies = new Set([...dependencies, ...shortNames].map(phraseKey));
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
    return [...fromNotes, ...this.#fromHistory!.find(words, options)];
  }

  *#notesWith(word: string): Generator<FoldedNote> {
    for (const notes of this.#notes) yield* notes.with(word);
    yield this.#history;
  }
}
