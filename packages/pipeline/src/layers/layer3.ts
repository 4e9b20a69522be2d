import type { Names } from '@sumikeshi/declared-names';
import { scanData, scanHtml, scanText, type Finding, type ScanOptions } from '@sumikeshi/final-scan';
import { THIS_PROJECT } from '@sumikeshi/group-config';
import { inEnglish, SCAN_REMEDIES } from '@sumikeshi/messages';
import { isCommonWord } from '@sumikeshi/redact-ner';
import { layOutSnippet, renderReport } from '@sumikeshi/report';
import { findMarkers, findPrivateTags } from '@sumikeshi/text';
import { mapStrings, someString } from '../formats/data.js';
import type { Value } from '../formats/values.js';
import type { Caption } from '../output/caption.js';
import type { Page } from '../output/page.js';
import { textOfLines } from '../output/terminal.js';
import type { Layer2 } from './layer2.js';
import { finalScanOptions } from './scan-options.js';

type FindNames = NonNullable<ScanOptions['findNames']>;

/** Replaces a value's own words with a stand-in. Markers and keywords such as "warn" stay, since they choose fixed words. */
function blanked({ text }: Value, custom?: readonly string[]): string {
  if (/^[a-z_-]+$/.test(text)) return text;
  const markers = findMarkers(text, custom).map(({ start, end }) => text.slice(start, end));
  return markers.join('') || '0';
}

/**
 * Finds the listed names on a page, but for those in the words that this package puts there whatever the data says: a
 * built-in page's, or else the footer's. A client called Plan is not given away by the heading of every Plan Brief.
 */
function namesBeyondFixedWords(findNames: FindNames, { template, data, options }: Page): FindNames {
  let fixedWords: string | undefined;
  const isFixed = (word: string): boolean => {
    fixedWords ??=
      template.builtIn === undefined
        ? renderReport({ ...template, source: '<body></body>' }, {}, options)
        : renderReport(
            template,
            mapStrings(data, (value) => blanked(value, options.markers)),
            options,
          );
    return fixedWords.includes(word);
  };
  // Such a word is no longer there by chance when the data spells a name once its Markdown is rendered.
  let isSpelt: boolean | undefined;
  const spellsName = (snippet: string): boolean =>
    findNames(snippet).length === 0 &&
    findNames(textOfLines(layOutSnippet({ snippet }, Infinity, { markers: options.markers }))).length > 0;
  const isExcused = (word: string): boolean =>
    isFixed(word) && !(isSpelt ??= template.builtIn !== undefined && someString(data, spellsName));
  return (text) => findNames(text).filter(({ start, end }) => !isExcused(text.slice(start, end)));
}

/** A key of the data can be an unlisted name, so a finding's path keeps only those made of ordinary words. */
function withSafePath(finding: Finding): Finding {
  const isPlain = (key: string): boolean => key.split(/[_\d]+/).every((word) => word.length < 3 || isCommonWord(word));
  const path = finding.path?.replace(/[a-z]\w*/g, (key) => (isPlain(key) ? key : '*'));
  return path === undefined ? finding : { ...finding, path };
}

/** The private tags in data as it was given. Layer 2 could hide a part of one. */
export function privateTagsIn(data: unknown, dictionary: Names): Finding[] {
  if (!someString(data, (text) => findPrivateTags(text).length > 0)) return [];
  const findings = scanData(data, { findNames: dictionary.findSpans });
  return findings.filter(({ rule }) => rule === 'private-tag').map(withSafePath);
}

/** An output's data. What came from other members is given a second time, since this project's names may not be in it. */
export interface Scanned {
  readonly data: unknown;
  readonly fromOthers?: unknown;
  /** Each result's snippet as a terminal will show it. */
  readonly drawn?: readonly { readonly text: string; readonly current: boolean }[];
  readonly page?: Page;
}

/** A result as Layer 3 takes it. Its id and its place are our own letters, in which a short name could stand by chance. */
export function scannedResult(result: Caption): Pick<Scanned, 'data' | 'fromOthers'> {
  const data = { ...result, id: '', place: '' };
  return { data, fromOthers: result.current ? {} : data };
}

/** Layer 3: every value as plain text, then what is drawn for a terminal, then the finished page as a browser would read it. */
export function finalScan(
  layer2: Layer2,
  { data, fromOthers, drawn = [], page }: Scanned,
  changes?: ScanOptions,
): Finding[] {
  const { policy, nerUnavailable } = layer2;
  const wanted = policy.final_scan.allow_common_words;
  const options = { ...finalScanOptions(layer2, THIS_PROJECT), ...changes };
  const own = scanData(data, options);
  const isNew = ({ path }: Finding): boolean => own.every((finding) => finding.path !== path);
  const others = scanData(fromOthers, finalScanOptions(layer2, undefined)).filter(isNew);
  let findings = [...own, ...others].map(withSafePath);
  if (findings.length === 0) {
    findings = drawn.flatMap(({ text, current }, at) =>
      scanText(text, current ? options : finalScanOptions(layer2, undefined)).map((finding) => ({
        ...finding,
        path: `results[${at}].snippet`,
      })),
    );
  }
  if (findings.length === 0 && page !== undefined) {
    findings = scanHtml(page.html, { ...options, findNames: namesBeyondFixedWords(options.findNames, page) });
  }
  if (!wanted || !nerUnavailable) return findings;
  return findings.map((finding) =>
    finding.rule === 'katakana-run' ? { ...finding, remedy: inEnglish(SCAN_REMEDIES.needsTokenizer) } : finding,
  );
}
