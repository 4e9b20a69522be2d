import type { AuditRecord } from '@sumikeshi/pipeline';
import { printable } from '@sumikeshi/text';
import { stringify } from 'csv-stringify/sync';

/** The start of a formula, once full-width forms are made narrow. The library's own test misses one after a space. */
const FORMULA = /^(?:[\t\n]|\s*[=+\-−@])/;

const COLUMNS: Readonly<Record<string, (record: AuditRecord) => string | number | boolean>> = {
  // Excel takes this form for a date and time, and the log's own form for text.
  timestamp_utc: ({ timestamp }) => timestamp.slice(0, 19).replace('T', ' '),
  group_name: (record) => record.group_name,
  member_projects: (record) => record.member_projects.join(', '),
  query_hash: (record) => record.query_hash,
  dict_count: (record) => record.redaction_count.dict,
  ner_count: (record) => record.redaction_count.ner,
  output_passed_final_scan: (record) => record.output_passed_final_scan,
  notes: ({ notes = [] }) => notes.join(', '),
};

function asText(value: string): string {
  const text = printable(value);
  return FORMULA.test(text.normalize('NFKC')) ? `'${text}` : text;
}

/** The records as RFC 4180 CSV, with a header. Without a byte order mark, Excel in Japanese reads it as Shift_JIS. */
export function formatCsv(records: readonly AuditRecord[]): string {
  const rows = records.map((record) => Object.values(COLUMNS).map((read) => read(record)));
  return stringify([Object.keys(COLUMNS), ...rows], {
    bom: true,
    record_delimiter: 'windows',
    cast: { boolean: String, string: (value, { records: row }) => ({ value: asText(value), quoted: row > 0 }) },
  });
}
