import * as z from 'zod';
import { field, printed } from '../expand.js';
import type { Inline, Typesetter } from '../typesetter.js';
import type { Words } from '../words.js';
import { each, type Page, type PageView } from './page.js';

const text = (): z.ZodType => z.string().nullish();
const texts = (): z.ZodType => z.array(z.string()).nullish();
const label = (): z.ZodType => z.union([z.string(), z.number()], 'must be text or a number').nullish();
const listOf = (shape: z.ZodRawShape): z.ZodType => z.array(z.object(shape)).nullish();

/** What a brief says of its own project. `option` adds fields to each option. */
export function planShape(option: z.ZodRawShape = {}): z.ZodRawShape {
  return {
    user_request: z.string(),
    my_understanding: text(),
    options: listOf({ name: z.string(), summary: text(), pros: texts(), cons: texts(), ...option }),
    risks: listOf({ kind: text(), severity: text(), description: z.string(), mitigation: text() }),
    acceptance_criteria: listOf({ id: label(), description: z.string(), verifiable_by: text() }),
    project: text(),
    generated_at: text(),
  };
}

/** What it says of the notes that it draws on, and of how well they support it. */
function groundsShape(): z.ZodRawShape {
  const percentage = 'must be a number from 0 to 100';
  return {
    confidence: z.number(percentage).min(0, percentage).max(100, percentage).nullish(),
    confidence_evidence: texts(),
    related_decisions: listOf({ id: label(), title: z.string(), relevance: text() }),
    similar_past_plans: listOf({ archive_path: text(), phase: label(), outcome: text(), relevance: text() }),
  };
}

/** Whether a field of a brief tells where its material came from, or is one of the harness's own. */
export function isForUserOnly(key: string): boolean {
  return /^(?:audit_|(?:schema|project_hash|tdd_required)$)/.test(key) || Object.hasOwn(groundsShape(), key);
}

function schema(): z.ZodType {
  return z.object({ ...planShape(), ...groundsShape() });
}

function confidence(value: unknown, evidence: Inline[]): object | undefined {
  const score = typeof value === 'number' && value >= 0 && value <= 100 ? { percent: Math.round(value) } : undefined;
  return score === undefined && evidence.length === 0 ? undefined : { score, evidence };
}

/** The harness gives each of these as one text. The scope may also be a list of markers and of the codes below. */
function sources(data: unknown, set: Typesetter, words: Words): object[] {
  const terms = { current: words.current, several: words.severalProjects, withheld: words.withheld };
  return Object.entries({
    audit_search_scope: words.searched,
    audit_referenced_ids: words.cited,
    audit_redaction_summary: words.hiddenInSearch,
    audit_log_path: words.logPlace,
  }).flatMap(([key, label]) => {
    const values = [field(data, key)].flat().flatMap((value) => set.term(value, terms) ?? []);
    return values.length === 0 ? [] : [{ label, values }];
  });
}

function view(data: unknown, set: Typesetter, words: Words): PageView {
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
    sources: sources(data, set, words),
  };
}

export const planBrief: Page = { schema, view };
