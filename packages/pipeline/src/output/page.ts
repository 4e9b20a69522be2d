import type { Project } from '@sumikeshi/project';
import { builtInTemplate, renderReport, type Language, type RenderOptions, type Template } from '@sumikeshi/report';
import { findMarkers, printable, wordsOf, type Warning } from '@sumikeshi/text';
import { mapStrings, someString } from '../formats/data.js';
import type { Layer2, RedactionCount } from '../layers/layer2.js';
import type { SearchReport } from './search-report.js';

/** A finished page, and what it was made from. */
export interface Page {
  readonly template: Template;
  readonly data: unknown;
  readonly options: RenderOptions;
  readonly html: string;
}

/** A page is in Japanese when its data has any. */
export function languageOf(data: unknown): Language {
  return /[ぁ-ヶ一-鿿]/.test(JSON.stringify(data) ?? '') ? 'ja' : 'en';
}

/** A page is often printed to a terminal, and a browser obeys a direction override, so the data keeps neither kind. */
function printableData(data: unknown): unknown {
  if (!someString(data, (text) => printable(text) !== text)) return data;
  return mapStrings(
    data,
    ({ text }) => printable(text),
    () => true,
  );
}

export function makePage(
  template: Template,
  given: unknown,
  redacted?: { layer2: Layer2; count: RedactionCount },
  drawing: RenderOptions = {},
): Page {
  const data = printableData(given);
  const ofRedaction = redacted && {
    redaction: { ...redacted.count, nerUnavailable: redacted.layer2.nerUnavailable },
    markers: redacted.layer2.markers,
  };
  const options = { ...drawing, ...ofRedaction };
  return { template, data, options, html: renderReport(template, data, options) };
}

/** The reader's zone, for `RenderOptions`. Without `TZ` it is the system's. */
export function timeZoneOf({ env }: Project): string {
  return env['TZ']?.replace(/^:/, '') ?? '';
}

/** How many markers data has. A result's project and a warning's are labels, which no search counts as hidden. */
export function countMarkers(data: unknown, markers: readonly string[]): number {
  let count = 0;
  mapStrings(data, ({ text, key }) => {
    if (key !== 'project' && key !== 'warnings') count += findMarkers(text, markers).length;
    return text;
  });
  return count;
}

interface SearchPageOptions extends Pick<RenderOptions, 'findMatches'> {
  readonly language?: Language;
  /** The report has only their English. */
  readonly warnings: readonly Warning[];
}

export function searchPage(
  project: Project,
  report: SearchReport,
  { language = languageOf(report), findMatches, warnings }: SearchPageOptions,
  layer2?: Layer2,
): Page {
  const template = builtInTemplate('search-report', language);
  const data = {
    ...report,
    warnings: warnings.map((warning) => wordsOf(warning).message[language]),
    generated_at: project.now().toISOString(),
  };
  return makePage(template, data, layer2 && { layer2, count: report.redaction_count }, {
    findMatches,
    timeZone: timeZoneOf(project),
  });
}

/** A search's page as Layer 3 takes it. The warnings are our own fixed words, in which a name can stand by chance. */
export function withoutWarnings(page: Page): Page {
  const data = page.data as SearchReport;
  return data.warnings.length === 0
    ? page
    : makePage(page.template, { ...data, warnings: [] }, undefined, page.options);
}
