// Layer 2 for a text that no search found.
import { compileDictionary } from '@sumikeshi/redact-dict';
import { loadDictionary } from '../dictionary/load-dictionary.js';
import { groupNamed } from '../project/groups.js';
import { loadMembers, type Member } from '../project/members.js';
import { loadPolicy } from '../project/policy.js';
import type { Project } from '../project/project.js';
import { bothDetectors, type Layer2, type SpanFinder } from './layer2.js';
import { sparePrivateTags } from './span-edges.js';

export interface RedactorOptions {
  /** Both by default. */
  readonly layers?: readonly ('dict' | 'ner')[];
  /** The only dictionary file to use. */
  readonly dictionaryFile?: string;
  /** Also hides what a search of this group would: its members' names, and those in their dictionaries and notes. */
  readonly group?: string;
}

export function membersOf(project: Project, options: RedactorOptions): Member[] {
  return loadMembers(project, options.group === undefined ? [] : groupNamed(project, options.group).members, options);
}

/** The caller passes its warnings on. */
export async function loadFilter(
  project: Project,
  options: RedactorOptions,
): Promise<SpanFinder & Pick<Layer2, 'nerUnavailable' | 'warnings'>> {
  const { layers = ['dict', 'ner'], dictionaryFile, group } = options;
  const members = membersOf(project, options);
  const listed = loadDictionary(project, { file: dictionaryFile, members });
  // Even without Layer 2a, the dictionary's own markers must be left alone.
  const dictionary = layers.includes('dict') ? listed : { ...compileDictionary([]), markers: listed.markers };
  if (layers.includes('ner')) {
    const sources = group === undefined ? undefined : { members };
    return bothDetectors(project, loadPolicy(project), dictionary, { sources, dictionaryFile });
  }
  return {
    dictionary,
    nerUnavailable: false,
    warnings: dictionary.warnings,
    findSpans: (texts) => texts.map((text) => sparePrivateTags(text, dictionary.findSpans(text))),
  };
}
