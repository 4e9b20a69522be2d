import { scanData, scanHtml, type Finding, type ScanOptions } from '@sumikeshi/final-scan';
import type { Dictionary } from '@sumikeshi/redact-dict';
import { isCommonKatakana } from '@sumikeshi/redact-ner';
import { renderReport } from '@sumikeshi/report';
import { findMarkers } from '@sumikeshi/text';
import { mapStrings } from './formats/data.js';
import type { Layer2 } from './layer2.js';
import type { Page } from './page.js';
import type { Policy } from './policy.js';

export function scanOptions(dictionary: Dictionary, policy: Policy, allowCommonWords: boolean): ScanOptions {
  // A replacement such as "[クライアントA]" is the user's own choice, and no sign of a name.
  const allow = [...policy.allow, ...dictionary.markers];
  return { findNames: dictionary.findSpans, isCommonKatakana, allowCommonWords, allow };
}

/** The words that this package puts on a page whatever the data says: a built-in page's, or else just the footer's. */
function fixedWords({ template, data, options }: Page): string {
  if (template.builtIn === undefined) return renderReport({ ...template, source: '<body></body>' }, {}, options);
  // Markers and keywords such as "high" choose which fixed words appear.
  const blank = (text: string): string =>
    /^[a-z_-]+$/.test(text)
      ? text
      : findMarkers(text).reduce((kept, { start, end }) => kept + text.slice(start, end), '0');
  return renderReport(template, mapStrings(data, blank), options);
}

const NEEDS_TOKENIZER = 'Install kuromoji: common words are allowed only while name detection runs.';

/** Layer 3: every value as plain text, then the finished page as a browser would read it. */
export function finalScan(policy: Policy, layer2: Layer2, data: unknown, page?: Page): Finding[] {
  const { dictionary, nerUnavailable } = layer2;
  const wanted = policy.final_scan.allow_common_words;
  // A company named in common words rests on Layer 2b alone, so without it the strict rule applies again.
  const options = scanOptions(dictionary, policy, wanted && !nerUnavailable);
  let findings = scanData(data, options);
  if (findings.length === 0 && page !== undefined) {
    // No value holds a listed name, so a client called Plan is not given away by the heading of every Plan Brief.
    let fixed: string | undefined;
    const findNames: ScanOptions['findNames'] = (text) =>
      dictionary
        .findSpans(text)
        .filter(({ start, end }) => !(fixed ??= fixedWords(page)).includes(text.slice(start, end)));
    findings = scanHtml(page.html, { ...options, findNames });
  }
  if (!wanted || !nerUnavailable) return findings;
  return findings.map((finding) =>
    finding.rule === 'katakana-run' ? { ...finding, remedy: NEEDS_TOKENIZER } : finding,
  );
}
