import { SumikeshiError } from '@sumikeshi/text';
import { defaultTreeAdapter, parse, parseFragment, type DefaultTreeAdapterTypes as Tree } from 'parse5';

/** Browsers stop nesting at 512. The parser's time grows with the square of the depth, so there must be a limit. */
const MOST_DEPTH = 20_000;

function tooDeep(): SumikeshiError {
  return new SumikeshiError(
    'limit-exceeded',
    `the page is nested more deeply than the limit of ${MOST_DEPTH} elements`,
  );
}

function textNode(value: string): Tree.TextNode {
  return defaultTreeAdapter.createTextNode(value);
}

/** Joins text only where it is contiguous in the source, so that every text node is one exact stretch of it. */
function placeNode(node: Tree.Node, location: Tree.Node['sourceCodeLocation']): void {
  node.sourceCodeLocation = location;
  if (!defaultTreeAdapter.isTextNode(node) || !location) return;
  const siblings = node.parentNode!.childNodes;
  const previous = siblings.at(-2);
  if (siblings.at(-1) !== node || previous === undefined || !defaultTreeAdapter.isTextNode(previous)) return;
  if (previous.sourceCodeLocation?.endOffset !== location.startOffset) return;
  previous.value += node.value;
  previous.sourceCodeLocation = { ...previous.sourceCodeLocation, endOffset: location.endOffset };
  siblings.pop();
}

/** The tree that a browser would build, with source offsets. */
export function parseHtml(source: string, scriptingEnabled: boolean): Tree.ParentNode {
  let depth = 0;
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    insertText: (parent, text) => defaultTreeAdapter.appendChild(parent, textNode(text)),
    insertTextBefore: (parent, text, reference) => defaultTreeAdapter.insertBefore(parent, textNode(text), reference),
    setNodeSourceCodeLocation: placeNode,
    onItemPush: () => {
      if (++depth > MOST_DEPTH) throw tooDeep();
    },
    onItemPop: () => void depth--,
  };
  const options = { treeAdapter, scriptingEnabled, sourceCodeLocationInfo: true };
  try {
    // A whole page ignores the tags of a bare table row, and would run its cells together.
    return /^\s*<t(?:[rdh]|body|head|foot)\b/i.test(source) ? parseFragment(source, options) : parse(source, options);
  } catch (error) {
    throw error instanceof RangeError ? tooDeep() : error;
  }
}
