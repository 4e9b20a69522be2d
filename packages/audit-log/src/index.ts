export { appendAuditRecord } from './append.js';
export { ensureKey, readKey } from './key-file.js';
export { ensureAuditKey, hashQuery, readAuditKey } from './query-hash.js';
export { readAuditLog, type AuditLine } from './read.js';
export type { AuditEntry, AuditNote, AuditRecord } from './record.js';
export type { SealFault } from './seals/compare.js';
export type { Sealing } from './seals/sealing.js';
export { acceptSealFaults, verifyAuditLog, type SealCheck } from './seals/verify.js';
