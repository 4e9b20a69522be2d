import { SCAN_REMEDIES, type Message } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import { defaultTreeAdapter as tree, parse, parseFragment, type DefaultTreeAdapterTypes as Tree } from 'parse5';

/**
 * The parser may search all the open elements for each tag, so its time goes with depth times tags. A page with many
 * tags therefore gets a lower limit, but never less than the 512 at which browsers stop nesting.
 */
const DEPTH = { least: 512, most: 20_000, timesTags: 500_000_000 };
/** Unclosed formatting elements are copied into each new block. No real page has more elements than characters. */
const SPARE_ELEMENTS = 10_000;

function tooComplex(fault: Message): SumikeshiError {
  return SumikeshiError.of('limit-exceeded', fault);
}

/** Joins text only where it is contiguous in the source, so that every text node is one exact stretch of it. */
function placeNode(node: Tree.Node, location: Tree.Node['sourceCodeLocation']): void {
  node.sourceCodeLocation = location;
  if (!tree.isTextNode(node) || !location) return;
  const siblings = node.parentNode!.childNodes;
  const previous = siblings.at(-2);
  if (siblings.at(-1) !== node || previous === undefined || !tree.isTextNode(previous)) return;
  if (previous.sourceCodeLocation?.endOffset !== location.startOffset) return;
  previous.value += node.value;
  previous.sourceCodeLocation = { ...previous.sourceCodeLocation, endOffset: location.endOffset };
  siblings.pop();
}

/** The tree that a browser would build, with source offsets. */
export function parseHtml(source: string, scriptingEnabled: boolean): Tree.ParentNode {
  let depth = 0;
  let elementsLeft = source.length + SPARE_ELEMENTS;
  const tags = source.length - source.replaceAll('<', '').length;
  const mostDepth = Math.min(DEPTH.most, Math.max(DEPTH.least, Math.floor(DEPTH.timesTags / tags)));
  const treeAdapter: typeof tree = {
    ...tree,
    insertText: (parent, text) => tree.appendChild(parent, tree.createTextNode(text)),
    insertTextBefore: (parent, text, reference) => tree.insertBefore(parent, tree.createTextNode(text), reference),
    setNodeSourceCodeLocation: placeNode,
    createElement: (tagName, namespace, attributes) => {
      if (--elementsLeft < 0) throw tooComplex(SCAN_REMEDIES.unclosedElements);
      return tree.createElement(tagName, namespace, attributes);
    },
    onItemPush: () => {
      if (++depth <= mostDepth) return;
      throw tooComplex(
        mostDepth < DEPTH.most
          ? SCAN_REMEDIES.tooDeepForSize(mostDepth, tags, DEPTH.most)
          : SCAN_REMEDIES.tooDeep(mostDepth),
      );
    },
    onItemPop: () => void depth--,
  };
  const options = { treeAdapter, scriptingEnabled, sourceCodeLocationInfo: true };
  try {
    // A whole page ignores the tags of a bare table row, and would run its cells together.
    return /^\s*<t(?:[rdh]|body|head|foot)\b/i.test(source) ? parseFragment(source, options) : parse(source, options);
  } catch (error) {
    throw error instanceof RangeError ? tooComplex(SCAN_REMEDIES.templatesTooDeep) : error;
  }
}
