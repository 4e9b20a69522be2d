import { decodeEscapes } from './escapes.js';
import { KANJI_VARIANTS } from './kanji-variants.js';
import { Rewriter, unchanged, type Folded } from './rewriter.js';

const INVISIBLE = String.raw`[\p{Default_Ignorable_Code_Point}\p{Cf}\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]`;
/** Combining marks, spacing and half-width voicing marks, and the Hangul letters that join the one before. */
const JOINER = String.raw`[\p{M}\u309b\u309c\uff9e\uff9f\u1161-\u11c2]`;
// Normalising a long run of marks is quadratic, so a cluster is bounded.
const CLUSTER = new RegExp(`[^](?:${INVISIBLE}{0,4}${JOINER}){0,16}`, 'uy');
const invisibles = new RegExp(INVISIBLE, 'gu');

/** Tab, line ends, ASCII, Japanese punctuation, kana and kanji. They are nearly all of any text, and fold to themselves. */
const STABLE = new Uint8Array(0x10000);
for (const [first, last] of ['\t\r', ' ~', '\u3001\u3029', '\u3041\u3096', '\u30a1\u30fe', '\u4e00\u9fff'])
  STABLE.fill(1, first!.charCodeAt(0), last!.charCodeAt(0) + 1);
for (const variant of KANJI_VARIANTS.keys()) STABLE[variant.charCodeAt(0)] = 0;

/** The first place from `at` on whose unit may change, or the text's length. */
function skipStable(text: string, at: number): number {
  while (at < text.length && STABLE[text.charCodeAt(at)] === 1) at++;
  return at;
}

function clusterAt(text: string, start: number): string {
  // Nothing stable joins the unit before it.
  if (start + 1 === text.length || STABLE[text.charCodeAt(start + 1)] === 1) return text[start]!;
  CLUSTER.lastIndex = start;
  return CLUSTER.exec(text)![0];
}

const foldedUnits = new Map<string, string>();

function foldCluster(cluster: string): string {
  let folded = foldedUnits.get(cluster);
  if (folded !== undefined) return folded;
  folded = '';
  // NFKC turns a spacing ゛ into a space and a mark, which would then not join the kana before it.
  const visible = cluster.replace(invisibles, '').replaceAll('\u309b', '\u3099').replaceAll('\u309c', '\u309a');
  for (const character of visible.normalize('NFKC')) folded += KANJI_VARIANTS.get(character) ?? character;
  if (cluster.length === 1) foldedUnits.set(cluster, folded);
  return folded;
}

function normalize(source: Folded): Folded {
  const { text } = source;
  const rewriter = new Rewriter(source);
  let done = 0;
  for (let at = skipStable(text, 0); at < text.length; at = skipStable(text, done)) {
    // This unit may be a mark on the stable one before it, so the cluster is tried from there.
    for (let start = Math.max(done, at - 1); start <= at; start = done) {
      const cluster = clusterAt(text, start);
      const folded = foldCluster(cluster);
      done = start + cluster.length;
      if (folded !== cluster) rewriter.replace(start, done, folded);
    }
  }
  return rewriter.finish();
}

/**
 * The one spelling that detectors compare: escapes decoded and colour codes dropped (unless `decode` is false), NFKC, no invisible
 * characters, old or variant kanji in their everyday form, and a line feed for a lone carriage return. Case is kept.
 */
export function fold(text: string, { decode = true }: { readonly decode?: boolean } = {}): Folded {
  // One unit takes the place of another, so no offset moves.
  const original = unchanged(text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text);
  return normalize(decode ? decodeEscapes(original) : original);
}
