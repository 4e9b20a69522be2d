// Compiles the HTML, SVG and CSS keywords that the final scan does not take for names.
// Sources: mdn-data (CC0) and the html-tag-names family of lists (MIT).
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ariaAttributes } from 'aria-attributes';
import { htmlElementAttributes } from 'html-element-attributes';
import { htmlTagNames } from 'html-tag-names';
import { svgElementAttributes } from 'svg-element-attributes';
import { svgTagNames } from 'svg-tag-names';
import { ROOT } from './root.js';

type Definitions = Record<string, { syntax?: string; descriptors?: Definitions }>;
const { css } = createRequire(import.meta.url)('mdn-data') as { css: Record<string, Definitions> };

/** Values of enumerated attributes, media features and system fonts, which those lists leave out. */
const MORE = `doctype public xmlns xlink utf viewport device-width initial-scale stylesheet icon preload alternate canonical
noopener noreferrer nofollow blank self description keywords author robots noindex referrer no-referrer theme-color
content-type content-security-policy default-src style-src img-src base-uri form-action unsafe-inline refresh module
javascript json css hidden submit reset checkbox radio password email tel number search range file date time month week
presentation banner navigation contentinfo complementary region alert status note listitem tab tablist tabpanel tooltip
colgroup rowgroup lazy eager get post true false screen print speech important prefers-color-scheme prefers-contrast
prefers-reduced-motion forced-colors orientation pointer -apple-system blinkmacsystemfont`;

function wordsOf(definitions: Definitions): string[] {
  return Object.entries(definitions).flatMap(([name, { syntax = '', descriptors = {} }]) => [
    name,
    // Angle brackets name a part of the grammar, which is never written in a page.
    syntax.replace(/<[^>]*>/g, ' '),
    ...wordsOf(descriptors),
  ]);
}

const sources = [
  MORE,
  ...htmlTagNames,
  ...svgTagNames,
  ...ariaAttributes,
  ...Object.values(svgElementAttributes).flat(),
  ...Object.values(htmlElementAttributes).flat(),
  ...['properties', 'atRules', 'selectors', 'units', 'functions'].flatMap((part) => wordsOf(css[part]!)),
  ...Object.values(css['syntaxes']!).map(({ syntax = '' }) => syntax.replace(/<[^>]*>/g, ' ')),
];
const words = [
  ...new Set(
    sources
      .join(' ')
      .toLowerCase()
      .match(/-?[a-z][a-z0-9-]*/g),
  ),
].sort();
const lines = words.join(' ').match(/\S.{0,230}(?= |$)/g)!;
writeFileSync(
  join(ROOT, 'packages/final-scan/src/keywords.generated.ts'),
  `// Written by \`npm run keywords -w tools/workspace\`.\nexport const KEYWORDS = \`\n${lines.join('\n')}\n\`;\n`,
);
