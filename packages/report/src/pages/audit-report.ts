import { builtInPartial } from '../built-in.js';
import { fillBuiltInSlots } from '../escape.js';
import { expand } from '../expand.js';
import { Typesetter } from '../typesetter.js';
import { WORDS, type Language } from '../words.js';
import { timelineOf, type Outcomes } from './audit-report-timeline.js';
import { AUDIT_WORDS, type AuditWords } from './audit-report-words.js';

/** What the audit report shows. It has places for numbers and days (YYYY-MM-DD), and none for text. */
export interface AuditReportData {
  readonly today: string;
  readonly since?: string;
  readonly until?: string;
  /** The days that had requests, oldest first. */
  readonly days: readonly (Outcomes & { readonly day: string })[];
  readonly counts: Readonly<Record<'reads' | 'dict' | 'ner' | 'sourceErrors' | 'withoutNer', number>>;
  /** How much of the other projects' notes a review has read by now. */
  readonly percentReviewed?: number | undefined;
  readonly seals: Readonly<Record<'sealed' | 'unsealed' | 'unchecked' | 'faulty' | 'damaged', number>> & {
    readonly state: keyof AuditWords['states'];
    readonly anchored: boolean;
    readonly accepted: readonly { readonly day: string; readonly faulty: number; readonly unchecked: number }[];
  };
}

interface Figure {
  readonly label: string;
  readonly value: string;
  readonly caution: boolean;
}

function numeral(count: number): string {
  return count.toLocaleString('en');
}

function figure(label: string, count: number, caution = false): Figure {
  return { label, value: numeral(count), caution: caution && count > 0 };
}

/** A figure that is worth a row only when it is not zero. */
function ifAny(label: string, count: number, caution = false): Figure[] {
  return count > 0 ? [figure(label, count, caution)] : [];
}

function chartOf({ days, since, until, today }: AuditReportData, words: AuditWords): object | undefined {
  if (days.length === 0) return undefined;
  const lastUse = days.at(-1)!.day;
  // Days that are still to come would look like days without a request.
  const last = until === undefined ? lastUse : [lastUse, until < today ? until : today].sort()[1]!;
  const { unit, rows } = timelineOf(days, since ?? days[0]!.day, last);
  const most = Math.max(...rows.map(({ passed, withheld }) => passed + withheld));
  const bar = (count: number): object | undefined =>
    count > 0 ? { percent: ((100 * count) / most).toFixed(1) } : undefined;
  return {
    unit: words.units[unit],
    rows: rows.map(({ label, passed, withheld }) => ({
      label,
      passed: numeral(passed),
      withheld: numeral(withheld),
      passedBar: bar(passed),
      withheldBar: bar(withheld),
    })),
  };
}

function sealsOf({ seals }: AuditReportData, words: AuditWords): object {
  const { state } = seals;
  const [verdict, meaning] = words.states[state];
  return {
    verdict,
    meaning,
    alarming: state === 'broken',
    figures: [
      figure(words.sealed, seals.sealed),
      figure(words.unsealed, seals.unsealed),
      ...ifAny(words.unchecked, seals.unchecked, true),
      ...ifAny(words.faulty, seals.faulty, true),
      ...ifAny(words.damaged, seals.damaged, true),
      ...seals.accepted.flatMap(({ day, faulty, unchecked }) => [
        ...(faulty > 0 || unchecked === 0 ? [figure(words.acceptedFaulty(day), faulty, true)] : []),
        ...ifAny(words.acceptedUnchecked(day), unchecked, true),
      ]),
    ],
    limits: [...(state === 'none' || seals.anchored ? [] : [words.unanchored]), ...words.cannotProve],
  };
}

function viewOf(data: AuditReportData, language: Language): object {
  const { since = '', until = '', days, counts } = data;
  const audit = AUDIT_WORDS[language];
  const set = new Typesetter({});
  const total = (outcome: keyof Outcomes): number => days.reduce((sum, day) => sum + day[outcome], 0);
  const [passed, withheld] = [total('passed'), total('withheld')];
  return {
    language,
    words: WORDS[language],
    audit,
    kind: audit.kind,
    subject: audit.heading,
    heading: set.literal(audit.heading),
    facts: [
      { label: audit.period, value: set.literal(since + until === '' ? audit.wholeLog : audit.range(since, until)) },
      { label: WORDS[language].generated, value: set.literal(`${data.today} UTC`) },
    ],
    totals: [
      figure(audit.uses, passed + withheld),
      figure(audit.passed, passed),
      figure(audit.withheld, withheld, true),
      figure(audit.hidden, counts.dict + counts.ner),
    ],
    figures: [
      figure(audit.searches, passed + withheld - counts.reads),
      figure(audit.reads, counts.reads),
      figure(audit.listed, counts.dict),
      figure(audit.detected, counts.ner),
      ...ifAny(audit.sourceErrors, counts.sourceErrors),
      ...ifAny(audit.withoutNer, counts.withoutNer, true),
    ],
    reviewed: data.percentReviewed === undefined ? undefined : audit.reviewed(data.percentReviewed),
    chart: chartOf(data, audit),
    seals: sealsOf(data, audit),
  };
}

/** This page's style follows the shared one, and the other pages do not carry it. */
function partial(name: string): string {
  return name === 'page.css' ? builtInPartial(name) + builtInPartial('audit.css') : builtInPartial(name);
}

/**
 * The audit report, to be written as UTF-8. A client is meant to trust it, so it is not among the built-in templates,
 * which anyone can fill with data of their own.
 */
export function renderAuditReport(data: AuditReportData, language: Language): string {
  return `${fillBuiltInSlots(expand(builtInPartial('audit-report'), viewOf(data, language), partial), '')}\n`;
}
