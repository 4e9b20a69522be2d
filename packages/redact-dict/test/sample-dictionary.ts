import { applySpans } from '@sumikeshi/text';
import { compileDictionary, type DictionaryEntry } from '../src/index.js';

export function entry(name: string, marker = '[Client_A]'): DictionaryEntry {
  return { ruleId: `id-${name}`, type: 'client', name, marker };
}

/** Redacts with a dictionary whose names get `[Client_A]`, `[Client_B]` and so on. */
export function redactorOf(...names: string[]): (text: string) => string {
  const dictionary = compileDictionary([names.map((name, at) => entry(name, `[Client_${'ABCDEFGHIJKLMNOP'[at]}]`))]);
  return (text) => applySpans(text, dictionary.findSpans(text));
}
