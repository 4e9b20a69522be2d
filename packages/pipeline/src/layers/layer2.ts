import { isAbsolute, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { compileDictionary, type Dictionary } from '@sumikeshi/redact-dict';
import { loadNameDetector } from '@sumikeshi/redact-ner';
import { mergeSpans, SumikeshiError, type Span, type Warning } from '@sumikeshi/text';
import { loadDictionary } from '../dictionary/load-dictionary.js';
import { groupNamed } from '../project/groups.js';
import { loadMembers } from '../project/members.js';
import { loadPolicy, type Policy } from '../project/policy.js';
import { perProject, type Project } from '../project/project.js';
import { coverRemainders, sparePrivateTags } from './span-edges.js';

/** How many spans each part of Layer 2 hid. */
export interface RedactionCount {
  readonly dict: number;
  readonly ner: number;
}

export interface RedactorOptions {
  /** Both by default. */
  readonly layers?: readonly ('dict' | 'ner')[];
  /** The only dictionary file to use. */
  readonly dictionaryFile?: string;
  /** Also hides what a search of this group would: its members' names, and those in their dictionaries. */
  readonly group?: string;
}

/** The dictionary and the name detector together. */
export interface Layer2 {
  readonly dictionary: Dictionary;
  readonly nerUnavailable: boolean;
  readonly warnings: readonly Warning[];
  /** The merged spans of each of the texts that make up one output. */
  findSpans(texts: readonly string[]): Span[][];
}

const detectorOf = perProject(({ env, home }) => {
  const caches = env['XDG_CACHE_HOME'] ?? '';
  return loadNameDetector({ env, cacheDir: join(isAbsolute(caches) ? caches : join(home, '.cache'), 'sumikeshi') });
});

/** Sets the tokenizer's dictionary loading on other threads while this one reads notes. `bothDetectors` reports a failure. */
export async function startLoadingDetector(project: Project): Promise<void> {
  detectorOf(project).catch(() => undefined);
  await setImmediate();
}

function dictionaryOnly(dictionary: Dictionary): Layer2 {
  const findSpans = (texts: readonly string[]): Span[][] =>
    texts.map((text) => sparePrivateTags(text, dictionary.findSpans(text)));
  return { dictionary, nerUnavailable: false, warnings: dictionary.warnings, findSpans };
}

/** A missing tokenizer is the one thing that fails open, and only with a warning. */
export async function bothDetectors(project: Project, policy: Policy, dictionary: Dictionary): Promise<Layer2> {
  const detector = await detectorOf(project);
  const { unavailable } = detector;
  if (unavailable !== undefined && policy.ner.required) {
    throw SumikeshiError.of('ner-required', `tokenizer unavailable (${unavailable}), and ner.required is set`);
  }
  const failedOpen = { code: 'ner-unavailable', message: `tokenizer unavailable, fail-open (${unavailable})` };
  const options = {
    allow: policy.allow,
    markers: dictionary.markers,
    numbered: policy.ner.numbered,
    hideUnknownKatakana: policy.final_scan.allow_common_words && unavailable === undefined,
  };
  return {
    dictionary,
    nerUnavailable: unavailable !== undefined,
    warnings: unavailable === undefined ? dictionary.warnings : [...dictionary.warnings, failedOpen],
    // Both read the original text, so neither can be blinded by the other's markers.
    findSpans: (texts) =>
      detector.findSpans(texts, options).map((unlisted, at) => {
        const text = texts[at]!;
        const spans = sparePrivateTags(text, mergeSpans([...dictionary.findSpans(text), ...unlisted]));
        return options.hideUnknownKatakana ? coverRemainders(text, spans, policy.allow) : spans;
      }),
  };
}

/** Layer 2 for a text that no search found. The caller passes its warnings on. */
export async function loadLayer2(project: Project, options: RedactorOptions): Promise<Layer2> {
  const { layers = ['dict', 'ner'], dictionaryFile: file, group } = options;
  const names = group === undefined ? [] : groupNamed(project, group).members;
  const listed = loadDictionary(project, { file, members: loadMembers(project, names, options) });
  // Even without Layer 2a, the dictionary's own markers must be left alone.
  const dictionary = layers.includes('dict') ? listed : { ...compileDictionary([]), markers: listed.markers };
  return layers.includes('ner') ? bothDetectors(project, loadPolicy(project), dictionary) : dictionaryOnly(dictionary);
}

export function countSpans(spans: readonly Span[]): RedactionCount {
  const dict = spans.filter(({ layer }) => layer === 'dict').length;
  return { dict, ner: spans.length - dict };
}
