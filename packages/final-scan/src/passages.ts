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
export interface Passage {
  readonly kind: 'text' | 'attribute' | 'comment' | 'script' | 'style' | 'markup';
  /** For an attribute, its name. */
  readonly name?: string;
  readonly pieces: readonly Piece[];
}

/** Any other element, a custom one too, lets a word run on across its tags. */
const BLOCKS = new Set(
  `address article aside blockquote body button caption dd details dialog div dl dt fieldset figcaption figure footer form
  h1 h2 h3 h4 h5 h6 head header hgroup hr iframe legend li main menu nav ol optgroup option p pre section select summary
  table td text textarea th tr ul`.split(/\s+/),
);
/** These are read apart from the text around them, which closes up: a ruby's reading does not split its word. */
const ASIDES = new Set(['rt', 'rp', 'template', 'title', 'desc', 'noscript', 'script', 'style']);

interface Flow {
  readonly kind: Passage['kind'];
  pieces: Piece[];
}

function attributesOf(element: Tree.Element, source: string): Passage[] {
  return element.attrs.map(({ prefix, name, value }) => {
    const written = prefix ? `${prefix}:${name}` : name;
    const location = element.sourceCodeLocation?.attrs?.[written.toLowerCase()];
    // An attribute that a second <body> tag added has no place of its own.
    const { startOffset = 0, endOffset = 0 } = location ?? {};
    const { 0: lead = '', 1: quote = '' } = /^[^=]+=\s*(["']?)/.exec(source.slice(startOffset, endOffset)) ?? [];
    const start = lead === '' ? endOffset : startOffset + lead.length;
    return { kind: 'attribute', name: written, pieces: [{ start, end: endOffset - quote.length, text: value }] };
  });
}

function pieceOf(node: Tree.TextNode, source: string): Piece {
  const { startOffset, endOffset } = node.sourceCodeLocation!;
  // After white space, the parser starts a text at the end of its first character reference.
  const lead = /&#?\w*$/.exec(source.slice(Math.max(0, startOffset - 32), startOffset))?.[0] ?? '';
  return { start: startOffset - lead.length, end: endOffset, text: node.value };
}

function kindInside({ tagName, namespaceURI }: Tree.Element): Passage['kind'] {
  return (tagName === 'script' || tagName === 'style') && namespaceURI !== html.NS.MATHML ? tagName : 'text';
}

function markupAround(passages: readonly Passage[], source: string): Passage[] {
  const taken = passages.flatMap(({ pieces }) => pieces).sort((a, b) => a.start - b.start);
  const markup: Passage[] = [];
  let at = 0;
  for (const { start, end } of [...taken, { start: source.length, end: source.length }]) {
    if (start > at) markup.push({ kind: 'markup', pieces: [{ start: at, end: start, text: source.slice(at, start) }] });
    at = Math.max(at, end);
  }
  return markup;
}

/** Divides a whole source into passages. It keeps its own stack, so depth costs nothing. */
export function toPassages(root: Tree.ParentNode, source: string): Passage[] {
  const passages: Passage[] = [];
  // Misnested tags make the parser copy an element, attributes and all.
  const seenTags = new Set<number | undefined>();
  const close = (flow: Flow): void => {
    if (flow.pieces.length > 0) passages.push({ ...flow });
    flow.pieces = [];
  };
  const page: Flow = { kind: 'text', pieces: [] };
  const pending: [node: Tree.Node | 'end', flow: Flow][] = [
    ['end', page],
    [root, page],
  ];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const [node, outer] = next;
    if (node === 'end') {
      close(outer);
    } else if (tree.isTextNode(node)) {
      outer.pieces.push(pieceOf(node, source));
    } else if (tree.isCommentNode(node)) {
      const { startOffset: start, endOffset: end } = node.sourceCodeLocation!;
      passages.push({ kind: 'comment', pieces: [{ start, end: Math.min(end, source.length), text: node.data }] });
    } else if ('childNodes' in node) {
      let flow = outer;
      if (tree.isElementNode(node)) {
        const at = node.sourceCodeLocation?.startOffset;
        if (!seenTags.has(at) || node.tagName === 'html' || node.tagName === 'body') {
          for (const attribute of attributesOf(node, source)) passages.push(attribute);
        }
        seenTags.add(at);
        if (node.tagName === 'br') flow.pieces.push({ start: at ?? 0, end: at ?? 0, text: '\n' });
        if (ASIDES.has(node.tagName)) flow = { kind: kindInside(node), pieces: [] };
        if (BLOCKS.has(node.tagName)) close(flow);
        if (BLOCKS.has(node.tagName) || flow !== outer) pending.push(['end', flow]);
      }
      const children = 'content' in node ? node.content.childNodes : node.childNodes;
      for (const child of children.toReversed()) pending.push([child, flow]);
    }
  }
  return passages.concat(markupAround(passages, source));
}
