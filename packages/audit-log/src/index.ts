export { appendAuditRecord } from './append.js';
export { ensureAuditKey, hashQuery, readAuditKey } from './query-hash.js';
export { readAuditLog, type AuditLine } from './read.js';
export type { AuditEntry, AuditNote, AuditRecord } from './record.js';
