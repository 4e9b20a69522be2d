import { field, printed } from './expand.js';
import type { BuiltInName, Language } from './template.js';
import { Typesetter, type Inline } from './typesetter.js';
import { WORDS, type Words } from './words.js';

interface Page {
  readonly kind: string;
  /** The heading as plain text, for the browser's tab. */
  readonly subject: string;
  readonly heading: Inline;
  readonly facts: readonly { readonly label: string; readonly value: Inline }[];
  readonly [section: string]: unknown;
}

interface ViewOptions {
  readonly language: Language;
  readonly markers: readonly string[] | undefined;
  readonly nerUnavailable: boolean;
}

/** A request longer than this is a paragraph, and is not set in display type. */
const LONGEST_HEADLINE = 60;

/** Builds one view for each item of a list. `get` reads the item's fields. */
function each(list: unknown, build: (get: (key: string) => unknown) => object): object[] {
  return Array.isArray(list) ? list.map((item) => build((key) => field(item, key))) : [];
}

function searchReport(data: unknown, set: Typesetter, words: Words): Page {
  const crossProject = field(data, 'cross_project') === true;
  const results = each(field(data, 'results'), (get) => ({
    project: set.literal(get('project')),
    current: get('current') === true && crossProject,
    title: set.line(get('title')) ?? set.literal(get('location')),
    snippet: set.text(get('snippet')),
    location: set.literal(get('location')),
    date: set.time(get('date')),
  }));
  return {
    kind: words.searchReport,
    subject: printed(field(data, 'query')),
    heading: set.literal(field(data, 'query')),
    facts: [
      { label: words.searched, value: set.literal(crossProject ? words.severalProjects : words.current) },
      { label: words.found, value: set.literal(results.length) },
    ],
    results,
    warnings: set.lines(field(data, 'warnings')),
  };
}

function confidence(value: unknown, evidence: Inline[]): object | undefined {
  const score = typeof value === 'number' && value >= 0 && value <= 100 ? { percent: Math.round(value) } : undefined;
  return score === undefined && evidence.length === 0 ? undefined : { score, evidence };
}

function planBrief(data: unknown, set: Typesetter, words: Words): Page {
  const { done, started, waiting, skipped, unknown } = words.outcomes;
  const outcomes = { 'cc:完了': done, 'cc:done': done, 'cc:wip': started, 'cc:todo': waiting, skipped, unknown };
  return {
    kind: words.planBrief,
    subject: printed(field(data, 'user_request')),
    heading: set.literal(field(data, 'user_request')),
    facts: [
      { label: words.project, value: set.literal(field(data, 'project')) },
      { label: words.tdd, value: set.term(field(data, 'tdd_required'), words.tddStates) },
    ],
    understanding: set.text(field(data, 'my_understanding')),
    options: each(field(data, 'options'), (get) => ({
      name: set.line(get('name')),
      summary: set.text(get('summary')),
      pros: set.lines(get('pros')),
      cons: set.lines(get('cons')),
    })),
    risks: each(field(data, 'risks'), (get) => ({
      kind: set.line(get('kind')),
      severity: set.term(get('severity'), words.severities),
      critical: /^(?:critical|high)$/i.test(printed(get('severity'))),
      caution: /^(?:warn|warning|medium)$/i.test(printed(get('severity'))),
      description: set.text(get('description')),
      mitigation: set.text(get('mitigation')),
    })),
    criteria: each(field(data, 'acceptance_criteria'), (get) => ({
      id: set.literal(get('id')),
      description: set.text(get('description')),
      verification: set.text(get('verifiable_by')),
    })),
    confidence: confidence(field(data, 'confidence'), set.lines(field(data, 'confidence_evidence'))),
    decisions: each(field(data, 'related_decisions'), (get) => ({
      id: set.literal(get('id')),
      title: set.line(get('title')),
      relevance: set.text(get('relevance')),
    })),
    pastPlans: each(field(data, 'similar_past_plans'), (get) => ({
      outcome: set.term(get('outcome'), outcomes),
      phase: set.line(get('phase')),
      relevance: set.text(get('relevance')),
      path: set.literal(get('archive_path')),
    })),
  };
}

/** What a built-in template reads. The data has been redacted, so any text in it may have become a marker. */
export function builtInView(name: BuiltInName, data: unknown, options: ViewOptions): object {
  const { language, markers, nerUnavailable } = options;
  const words = WORDS[language];
  const set = new Typesetter(markers);
  const page = (name === 'search-report' ? searchReport : planBrief)(data, set, words);
  const facts = [...page.facts, { label: words.generated, value: set.time(field(data, 'generated_at')) }];
  return {
    ...page,
    longHeading: page.subject.length > LONGEST_HEADLINE,
    facts: facts.filter(({ value }) => value !== undefined),
    legend: set.legend(words.markers),
    language,
    nerUnavailable,
    words,
  };
}
