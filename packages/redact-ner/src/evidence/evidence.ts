import { findMarkers, fold, SumikeshiError } from '@sumikeshi/text';
import { KnownNames, type KnownName, type Mention } from '../forms/known-names.js';
import type { Finding } from '../names/finding.js';
import { findRegularSpeakers } from '../names/marked/people-lists.js';
import type { NameParts } from '../names/name-finder.js';
import { TICKET_RULE } from '../patterns/identifiers/tickets.js';
import { KnownValues } from '../patterns/known-values.js';
import { findLabelledSpans } from '../patterns/patterns.js';
import { matchesOf } from '../patterns/rule.js';
import { phraseKey } from '../words/scripts.js';
import { splitWords, type Words } from '../words/words.js';
import { isCutOff, visitCueWindows } from './cue-windows.js';
import { namesInFacts, type ProjectFacts } from './project-facts.js';
import { SecondLook } from './second-look.js';

/** What one project says about its words. It holds the project's text, so keep it in memory only. */
export interface Evidence {
  /** Whether the project's notes, authors, remotes or scopes have this text, in any case or width. */
  has(text: string): boolean;
  /** The names in its history and manifests, each with the reason, such as `commit-author`. */
  readonly namesInFacts: readonly KnownName[];
}

/** So many windows are read at once. Any others wait until a text that is to be shown has two letters in a row of their name. */
const MOST_READ_AT_ONCE = 3000;
const LETTER_PAIR = /(?=([\p{L}\p{N}]{2}))/gu;

function pairsOf(text: string): string[] {
  return Array.from(text.toLowerCase().matchAll(LETTER_PAIR), ([, pair]) => pair!);
}

export class ProjectEvidence implements Evidence {
  readonly namesInFacts: readonly KnownName[];
  /** Two projects with an owner in common are one client's. */
  readonly owners: ReadonlySet<string>;
  readonly values = new KnownValues();
  readonly #parts: NameParts | undefined;
  readonly #texts: readonly string[];
  readonly #fromNotes: KnownNames | undefined;
  readonly #fromFacts: KnownNames | undefined;
  readonly #dependencies: ReadonlySet<string>;
  readonly #makers: ReadonlySet<string>;
  readonly #waiting = new Map<string, Set<string>>();
  readonly #read = new Set<string>();
  #everything: string | undefined;
  #secondLook: SecondLook | undefined;

  /** The public type shows little of it. */
  static of(evidence: Evidence): ProjectEvidence {
    if (evidence instanceof ProjectEvidence) return evidence;
    throw SumikeshiError.of('invalid-request', 'evidence must come from `study`');
  }

  /** Without the parts, no name is learnt. */
  constructor(facts: ProjectFacts, parts: NameParts | undefined) {
    const { texts = [], authors = [], remotes = [], scopes = [], dependencies = [] } = facts;
    const folded = texts.map((text) => fold(text).text);
    this.#parts = parts;
    this.#texts = [...folded, fold([...authors.flatMap(Object.values), ...remotes, ...scopes].join('\n')).text];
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
    for (const text of folded) this.values.learn(text, findLabelledSpans(text));
    if (parts === undefined) return;
    this.#fromNotes = new KnownNames(parts.finder.lists);
    this.#fromFacts = new KnownNames(parts.finder.lists);
    for (const name of this.namesInFacts) this.#fromFacts.add(name);
    this.#study(folded);
  }

  has(text: string): boolean {
    this.#everything ??= this.#texts.join('\n').toLowerCase();
    return this.#everything.includes(fold(text).text.toLowerCase());
  }

  dependsOn(word: string): boolean {
    return this.#dependencies.has(phraseKey(word));
  }

  /** Whether a site is named after a dependency, as `vuejs.org` is. */
  hasManualAt(siteName: string): boolean {
    return this.#makers.has(phraseKey(siteName.replace(/-?js$/, '')));
  }

  findLikelyElsewhere(text: string, settled: readonly Finding[]): Finding[] {
    if (this.#parts === undefined) return [];
    return (this.#secondLook ??= new SecondLook(this.#texts, this.#parts)).findIn(text, settled);
  }

  /** Where the project's sure names stand in a text. Those from its notes come first, as they have the fuller spelling. */
  findMentions(words: Words, options: { readonly atHome: boolean }): Mention[] {
    if (this.#waiting.size > 0) {
      for (const pair of new Set(pairsOf(words.text))) {
        this.#waiting.get(pair)?.forEach((window) => this.#learn(window));
        this.#waiting.delete(pair);
      }
    }
    return [this.#fromNotes, this.#fromFacts].flatMap((names) => names?.find(words, options) ?? []);
  }

  #study(texts: readonly string[]): void {
    for (const name of findRegularSpeakers(texts))
      this.#fromNotes!.add({ name, type: 'person', reason: 'known-speaker' });
    const keys = new Set<string>();
    for (const text of texts) {
      for (const { start, end } of matchesOf(TICKET_RULE, text)) {
        const name = text.slice(start, end).replace(/-\d+$/, '');
        if (this.#parts!.finder.lists.isOrdinary(name) || name.length < 3) continue;
        this.#fromNotes!.add({ name, type: 'product', reason: 'ticket-key' }, { derive: 'none' });
      }
      visitCueWindows(text, ({ text: window, key }) => {
        if (keys.has(key)) return;
        keys.add(key);
        if (keys.size <= MOST_READ_AT_ONCE) return this.#learn(window);
        for (const pair of pairsOf(key))
          this.#waiting.set(pair, (this.#waiting.get(pair) ?? new Set<string>()).add(window));
      });
    }
  }

  #learn(window: string): void {
    if (this.#read.has(window)) return;
    this.#read.add(window);
    const { tokenizer, finder } = this.#parts!;
    for (const { start, end, type, sure } of finder.find(splitWords(window, tokenizer, findMarkers(window)))) {
      const name = window.slice(start, end);
      if (sure === undefined || isCutOff(window, { start, end }) || (sure === 'introduced' && this.dependsOn(name)))
        continue;
      this.#fromNotes!.add({ name, type, reason: `known-${sure}` });
    }
  }
}
