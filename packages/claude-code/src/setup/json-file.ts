import { lstatSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { isPresent, parseJson } from '@sumikeshi/config-file';
import { CLAUDE_SET_UP, type Message } from '@sumikeshi/messages';
import { planFile, type Change, type Place } from '@sumikeshi/setup';
import { readTextFile, SumikeshiError } from '@sumikeshi/text';
import { applyEdits, modify, type JSONPath } from 'jsonc-parser';
import type * as z from 'zod';

function valueAt(text: string, keys: JSONPath): unknown {
  return keys.reduce<unknown>((value, key) => (value as Record<string, unknown> | undefined)?.[key], JSON.parse(text));
}

/** One of Claude Code's JSON files, edited as text so that the user's order and layout stay. A missing one is `{}`. */
export class JsonFile<T> {
  readonly place: Place;
  readonly #schema: z.ZodType<T>;
  readonly #original: string;
  #text: string;
  #value: T;

  constructor(place: Place, schema: z.ZodType<T>) {
    const { path, label } = place;
    const written = isPresent(path) ? readTextFile(path, { label, ordinaryOnly: true }) : '';
    this.place = place;
    this.#schema = schema;
    this.#original = this.#text = written.trim() === '' ? '{}\n' : written;
    this.#value = this.#parse();
  }

  /** The parts that the schema names, with the edits so far. */
  get value(): T {
    return this.#value;
  }

  #refuse(fault: (file: string) => Message): SumikeshiError {
    return SumikeshiError.of('invalid-settings', fault(this.place.label));
  }

  #parse(): T {
    const { data } = this.#schema.safeParse(parseJson(this.#text, { label: this.place.label }));
    if (data === undefined) throw this.#refuse(CLAUDE_SET_UP.wrongShape);
    return data;
  }

  /** The last key may be -1, to add to a list. */
  set(keys: JSONPath, value: unknown): void {
    const before = this.#text;
    if (keys.at(-1) !== -1 && isDeepStrictEqual(valueAt(before, keys), value)) return;
    const indent = /^[ \t]+(?=\S)/m.exec(before)?.[0] ?? '  ';
    const formattingOptions = { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length };
    this.#text = applyEdits(before, modify(before, keys, value, { formattingOptions }));
    // If a key is there twice, the edit changes the first and Claude Code reads the last, so it would have no effect.
    if (isDeepStrictEqual(JSON.parse(this.#text), JSON.parse(before))) {
      throw this.#refuse(CLAUDE_SET_UP.keyTwice);
    }
    this.#value = this.#parse();
  }

  /** Takes out a value, and each list or object that held nothing else. */
  remove(keys: JSONPath): void {
    const [above, key] = [keys.slice(0, -1), keys.at(-1)];
    const holder = valueAt(this.#text, above) as object;
    if (above.length > 0 && Object.keys(holder).length === 1) return this.remove(above);
    // The library leaves a stray character when it takes the last item from a list that has no spaces.
    if (Array.isArray(holder)) return this.set(above, holder.toSpliced(key as number, 1));
    this.set(keys, undefined);
  }

  /** What saving the edits would do. A file that they left empty is removed, unless it is a link. */
  change(): Change {
    const { place } = this;
    if (this.#text === this.#original) return planFile(place, undefined);
    const isEmptied = isDeepStrictEqual(JSON.parse(this.#text), {}) && lstatSync(place.path).isFile();
    return isEmptied ? { ...place, outcome: 'removed' } : planFile(place, this.#text);
  }
}
