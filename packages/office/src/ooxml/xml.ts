import { createRequire } from 'node:module';
import type * as Saxes from 'saxes';
import { damaged } from '../failures.js';
import { OFFICE_LIMITS, tooLarge, type Budget } from '../limits.js';

const load = createRequire(import.meta.url);
const CHUNK_BYTES = 1 << 16;
const CHARACTERS_PER_NODE = 32;
const NO_ATTRIBUTES = Object.freeze({});

/** Names have no prefix, since writers choose their own. Only an `id` with a prefix is kept apart, as `r:id`. */
export interface Element {
  name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: Element[];
  text: string;
}

/** Is given each element as it closes. One for which it returns true is left out of the tree, so a long file fits in memory. */
export type Consumer = (element: Element, parent: Element) => boolean;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

export function parseXml(bytes: Buffer, budget: Budget, consume?: Consumer): Element {
  const parser = new (load('saxes') as typeof Saxes).SaxesParser({ position: false });
  const open: Element[] = [{ name: '', attributes: NO_ATTRIBUTES, children: [], text: '' }];
  const heldBefore: number[] = [];
  let held = 0;
  let attributes: Record<string, string> | undefined;
  let bytesSinceTag = 0;
  const hold = (text = ''): string => {
    held += 1 + Math.floor(text.length / CHARACTERS_PER_NODE);
    if (held > OFFICE_LIMITS.xmlNodes) throw tooLarge('xmlNodes');
    // This also makes one string of the many that saxes adds together, which take far more memory.
    return text.replaceAll('\r', '\n');
  };
  const addText = (text: string): void => {
    const element = open.at(-1)!;
    // The white space between the rows of an indented file would otherwise add up.
    if (element.text === '' || /\S/.test(text)) element.text += hold(text);
  };
  // saxes expands no declared entity: it reports the use of one as an error.
  parser.on('error', () => {
    throw damaged();
  });
  parser.on('attribute', ({ name, value }) => {
    if (!attributes) heldBefore.push(held);
    attributes ??= {};
    if (!name.startsWith('xmlns')) attributes[name.endsWith(':id') ? 'r:id' : localName(name)] = hold(value);
  });
  parser.on('opentag', ({ name }) => {
    if (!attributes) heldBefore.push(held);
    hold();
    bytesSinceTag = 0;
    if (open.length > OFFICE_LIMITS.xmlDepth) throw tooLarge('xmlDepth');
    open.push({ name: localName(name), attributes: attributes ?? NO_ATTRIBUTES, children: [], text: '' });
    attributes = undefined;
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const element = open.pop()!;
    const before = heldBefore.pop()!;
    if (consume?.(element, open.at(-1)!)) held = before;
    else open.at(-1)!.children.push(element);
  });

  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  const decoder = new TextDecoder(encoding, { fatal: true });
  const decode = (at: number): string => {
    try {
      return decoder.decode(bytes.subarray(at, at + CHUNK_BYTES), { stream: at + CHUNK_BYTES < bytes.length });
    } catch {
      throw damaged();
    }
  };
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    budget.checkTime();
    if ((bytesSinceTag += CHUNK_BYTES) > OFFICE_LIMITS.xmlRunBytes) throw tooLarge('xmlRunBytes');
    parser.write(decode(at));
  }
  parser.close();
  return open[0]!.children[0]!;
}

/** The first element at this path of names below `element`. */
export function child(element: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((parent, name) => parent?.children.find((each) => each.name === name), element);
}

/** The outermost elements with these names, in order, less the copies that are kept for older programs. */
export function findAll(element: Element | undefined, ...names: string[]): Element[] {
  const found: Element[] = [];
  const visit = (each: Element): void => {
    if (names.includes(each.name)) found.push(each);
    else if (each.name !== 'Fallback') each.children.forEach(visit);
  };
  element?.children.forEach(visit);
  return found;
}

/** Removes the text from the tree. What no reader has taken is swept up as out of sight. */
export function takeText(element: Element | undefined): string {
  const text = element?.text ?? '';
  if (element) element.text = '';
  return text;
}

export const isTrue = (value: string | undefined): boolean => value === '1' || value === 'true' || value === 'on';
