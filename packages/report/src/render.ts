import { builtInPartial } from './built-in.js';
import { fillBuiltInSlots, fillSlots } from './escape.js';
import { expand, field } from './expand.js';
import type { Marking } from './markdown/runs.js';
import { pageOf } from './pages/table.js';
import { checkTemplate } from './syntax.js';
import type { Page } from './pages/page.js';
import type { Template } from './template.js';
import { Typesetter } from './typesetter.js';
import { WORDS, type Language } from './words.js';

/** What a page says about its own redaction, and how a built-in page draws its data. */
export interface RenderOptions extends Omit<Marking, 'onMarker'> {
  /** Adds the audit summary with these counts. `nerUnavailable` adds a notice that unlisted names were not checked. */
  readonly redaction?: { readonly dict: number; readonly ner: number; readonly nerUnavailable?: boolean };
  /** How many markers the data had before it was redacted for this page. A built-in page says so beside the summary. */
  readonly hiddenEarlier?: number;
  /** The zone in which a built-in page gives times, such as `Asia/Tokyo`. An empty or unknown name means the system's. */
  readonly timeZone?: string;
}

/** A request longer than this is a paragraph, and is not set in display type. */
const LONGEST_HEADLINE = 60;

/** What a built-in template reads. The data has been redacted, so any text in it may have become a marker. */
function builtInView({ view }: Page, data: unknown, language: Language, options: RenderOptions): object {
  const words = WORDS[language];
  const set = new Typesetter(options);
  const page = view(data, set, words);
  const facts = [...page.facts, { label: words.generated, value: set.time(field(data, 'generated_at')) }];
  return {
    ...page,
    longHeading: page.subject.length > LONGEST_HEADLINE,
    facts: facts.filter(({ value }) => value !== undefined),
    legend: set.legend(words.markers),
    language,
    hiddenEarlier: options.hiddenEarlier,
    nerUnavailable: options.redaction?.nerUnavailable,
    words,
  };
}

/** The finished page, to be written as UTF-8. Every value is escaped. It redacts nothing: give it redacted data. */
export function renderReport(template: Template, data: unknown, options: RenderOptions = {}): string {
  const { builtIn, forClient, language, source } = template;
  const { redaction } = options;
  checkTemplate(source, 'template', builtIn !== undefined);
  const view = builtIn === undefined ? data : builtInView(pageOf(builtIn, forClient), data, language, options);
  const expansion = expand(source, view, builtInPartial);

  let ending = '';
  // A built-in page has a place for this notice at its top.
  if (redaction?.nerUnavailable && builtIn === undefined) {
    ending += `<p class="audit-warning" lang="${language}"><strong>${WORDS[language].unchecked}</strong></p>\n`;
  }
  if (redaction !== undefined) {
    ending += `<footer class="audit-summary">redacted: dict ${redaction.dict} 件 + NER ${redaction.ner} 件</footer>\n`;
  }
  const page = (builtIn === undefined ? fillSlots : fillBuiltInSlots)(expansion, ending);
  return page.endsWith('\n') ? page : `${page}\n`;
}
