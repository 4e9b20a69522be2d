import type { Token } from './syntax.js';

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

/** A field of the data itself. Unlike Mustache's own look-up, it never reads a prototype or offers a function. */
export function field(holder: unknown, key: string): unknown {
  return hasField(holder, key) && typeof holder[key] !== 'function' ? holder[key] : undefined;
}

export function printed(value: unknown): string {
  if (value === undefined || value === null || typeof value === 'function') return '';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

function lookUp(name: string, scopes: readonly unknown[]): unknown {
  if (name === '.') return scopes.at(-1);
  const keys = name.split('.');
  const scope = scopes.findLast((candidate) => hasField(candidate, keys[0]!));
  return keys.reduce(field, scope);
}

function itemsOf(value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  return value ? [value] : [];
}

export function expand(
  tokens: readonly Token[],
  data: unknown,
  partial: (name: string) => readonly Token[],
): Expansion {
  const markup: string[] = [];
  const values: string[] = [];

  function visit(current: readonly Token[], scopes: readonly unknown[]): void {
    for (const [type, content, , , children = []] of current) {
      if (type === 'text') {
        markup.push(content);
      } else if (type === 'name') {
        markup.push(SLOT);
        values.push(printed(lookUp(content, scopes)));
      } else if (type === '#') {
        for (const item of itemsOf(lookUp(content, scopes)))
          visit(children, item === true ? scopes : [...scopes, item]);
      } else if (type === '^') {
        if (itemsOf(lookUp(content, scopes)).length === 0) visit(children, scopes);
      } else if (type === '>') {
        visit(partial(content), scopes);
      }
    }
  }

  visit(tokens, [data]);
  return { markup: markup.join(''), values };
}
