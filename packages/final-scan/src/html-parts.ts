import type { Range } from '@sumikeshi/text';
import { defaultTreeAdapter as tree, html, type DefaultTreeAdapterTypes as Tree } from 'parse5';

/** A stretch of the source, and the text that a browser reads there. A `<br>` is a newline with no length. */
export interface Piece extends Range {
  readonly text: string;
}

/**
 * Something that is read as one: the text of a block across its inline tags, an attribute's value, a comment, or the
 * code of a script or a style sheet. `markup` is all the rest: tags, and whatever the parser threw away.
 */
export interface HtmlPart {
  readonly kind: 'text' | 'attribute' | 'comment' | 'script' | 'style' | 'markup';
  /** For an attribute, its name. */
  readonly name?: string;
  readonly pieces: readonly Piece[];
}

/** Any other element, a custom one too, lets a word run on across its tags. */
const BLOCKS = new Set(
  `address article aside blockquote body button caption dd details dialog div dl dt fieldset figcaption figure footer form
  h1 h2 h3 h4 h5 h6 head header hgroup hr iframe legend li main menu nav ol optgroup option p pre section select summary
  table td text textarea th tr ul center dir foreignObject listing plaintext search xmp`.split(/\s+/),
);
/** These are read apart from the text around them, which closes up: a ruby's reading does not split its word. */
const ASIDES = new Set('rt rp template title desc noscript noembed noframes datalist script style'.split(' '));
const LONGEST_REFERENCE = 32;

interface Flow {
  readonly kind: HtmlPart['kind'];
  pieces: Piece[];
}

function attributesOf(element: Tree.Element, source: string): HtmlPart[] {
  return element.attrs.flatMap(({ prefix, name, value }) => {
    const written = prefix ? `${prefix}:${name}` : name;
    const location = element.sourceCodeLocation?.attrs?.[written.toLowerCase()];
    // An attribute that a second <body> tag added has no place of its own, and is read as markup.
    if (location === undefined) return [];
    const { startOffset, endOffset } = location;
    const { 0: lead = '', 1: quote = '' } = /^[^=]+=\s*(["']?)/.exec(source.slice(startOffset, endOffset)) ?? [];
    const start = lead === '' ? endOffset : startOffset + lead.length;
    return { kind: 'attribute', name: written, pieces: [{ start, end: endOffset - quote.length, text: value }] };
  });
}

/** Where white space meets a character reference, the parser divides the two at the reference's last character. */
function beforeReference(source: string, offset: number): number {
  const lead = /&#?\w*$/.exec(source.slice(Math.max(0, offset - LONGEST_REFERENCE), offset))?.[0] ?? '';
  return offset - lead.length;
}

function pieceOf(node: Tree.TextNode, source: string): Piece {
  const { startOffset, endOffset } = node.sourceCodeLocation!;
  const end = node.value.trim() === '' ? beforeReference(source, endOffset) : endOffset;
  return { start: beforeReference(source, startOffset), end, text: node.value };
}

function isHidden({ attrs }: Tree.Element): boolean {
  return attrs.some(({ name, value }) => name === 'hidden' || (name === 'style' && /display\s*:\s*none/i.test(value)));
}

function kindInside({ tagName, namespaceURI }: Tree.Element, scripting: boolean): HtmlPart['kind'] {
  // With scripts on, this is unparsed markup that nobody sees. The reading with scripts off looks inside it.
  if (tagName === 'noscript' && scripting && namespaceURI === html.NS.HTML) return 'comment';
  return (tagName === 'script' || tagName === 'style') && namespaceURI !== html.NS.MATHML ? tagName : 'text';
}

function markupAround(parts: readonly HtmlPart[], source: string): HtmlPart[] {
  const taken = parts.flatMap(({ pieces }) => pieces).sort((a, b) => a.start - b.start);
  const markup: HtmlPart[] = [];
  let at = 0;
  for (const { start, end } of [...taken, { start: source.length, end: source.length }]) {
    if (start > at) markup.push({ kind: 'markup', pieces: [{ start: at, end: start, text: source.slice(at, start) }] });
    at = Math.max(at, end);
  }
  return markup;
}

/** Where the text inside an element goes: into its line, or for a ruby's readings, into the line above that. */
interface Context {
  readonly line: Flow;
  readonly readings?: Flow;
}

/** A node to read, or a flow that ends here. */
type Step = { readonly node: Tree.Node; readonly context: Context } | { readonly ends: Flow };

/** Divides a whole source into parts. `scripting` says how the tree was parsed. */
export function toParts(root: Tree.ParentNode, source: string, scripting: boolean): HtmlPart[] {
  const parts: HtmlPart[] = [];
  // A stack, since a page can be nested more deeply than calls can.
  const pending: Step[] = [];
  /** Misnested tags make the parser copy an element, attributes and all. */
  const seenTags = new Set<number | undefined>();

  /** A flow that lasts until the children of the current node are read. */
  function open(kind: HtmlPart['kind']): Flow {
    const flow = { kind, pieces: [] };
    pending.push({ ends: flow });
    return flow;
  }

  function close(flow: Flow): void {
    if (flow.pieces.length > 0) parts.push({ ...flow });
    flow.pieces = [];
  }

  function enter(element: Tree.Element, outer: Context): Context {
    const { tagName } = element;
    const at = element.sourceCodeLocation?.startOffset;
    if (!seenTags.has(at)) for (const attribute of attributesOf(element, source)) parts.push(attribute);
    seenTags.add(at);
    if (tagName === 'rt' && outer.readings !== undefined) return { line: outer.readings };
    if (ASIDES.has(tagName) || isHidden(element)) return { line: open(kindInside(element, scripting)) };
    if (tagName === 'ruby') return { line: outer.line, readings: open('text') };
    if (tagName === 'br') {
      outer.line.pieces.push({ start: at ?? 0, end: at ?? 0, text: '\n' });
    } else if (BLOCKS.has(tagName)) {
      close(outer.line);
      pending.push({ ends: outer.line });
    }
    return outer;
  }

  function read(node: Tree.Node, outer: Context): void {
    if (tree.isTextNode(node)) {
      outer.line.pieces.push(pieceOf(node, source));
    } else if (tree.isCommentNode(node)) {
      const { startOffset: start, endOffset } = node.sourceCodeLocation!;
      parts.push({ kind: 'comment', pieces: [{ start, end: Math.min(endOffset, source.length), text: node.data }] });
    } else if ('childNodes' in node) {
      const context = tree.isElementNode(node) ? enter(node, outer) : outer;
      const children = 'content' in node ? node.content.childNodes : node.childNodes;
      for (const child of children.toReversed()) pending.push({ node: child, context });
    }
  }

  read(root, { line: open('text') });
  for (let step = pending.pop(); step !== undefined; step = pending.pop()) {
    if ('ends' in step) close(step.ends);
    else read(step.node, step.context);
  }
  return parts.concat(markupAround(parts, source));
}
