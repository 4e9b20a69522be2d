import Mustache from 'mustache';
import { DELIMITERS } from './syntax.js';

/** Stands for a value until the markup around it is known. No template can hold this character. */
export const SLOT = '\0';

/** A template with its sections worked out: its own markup, and one value for each slot in it, in order. */
export interface Expansion {
  readonly markup: string;
  readonly values: readonly string[];
}

function hasField(holder: unknown, key: string): holder is Record<string, unknown> {
  return typeof holder === 'object' && holder !== null && Object.hasOwn(holder, key);
}

/** A field of the data itself. It never reads a prototype or offers a function. */
export function field(holder: unknown, key: string): unknown {
  return hasField(holder, key) && typeof holder[key] !== 'function' ? holder[key] : undefined;
}

export function printed(value: unknown): string {
  if (value === undefined || value === null || typeof value === 'function') return '';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** Mustache's own look-up would read prototypes and call functions, and would give a missing value no slot. */
class Scope extends Mustache.Context {
  override push(view: unknown): Scope {
    return new Scope(view, this);
  }

  override lookup(name: string): unknown {
    if (name === '.') return field(this, 'view') ?? '';
    const keys = name.split('.');
    return hasField(this.view, keys[0]!) ? (keys.reduce(field, this.view) ?? '') : (this.parent?.lookup(name) ?? '');
  }
}

/** `source` must have passed `checkTemplate`, since Mustache puts some values out unescaped. */
export function expand(source: string, data: unknown, partial?: (name: string) => string): Expansion {
  const values: string[] = [];
  const escape = (value: unknown): string => {
    values.push(printed(value));
    return SLOT;
  };
  return {
    markup: new Mustache.Writer().render(source, new Scope(data), partial, { tags: DELIMITERS, escape }),
    values,
  };
}
