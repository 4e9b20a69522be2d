export { auditReport, type AuditReportOutput, type AuditReportRequest } from './audit/audit-report.js';
export { readAudit, summariseAudit, type AuditFilter, type AuditSummary } from './audit/read-audit.js';
export { acceptAuditFaults, verifyAudit, type AuditCheck } from './audit/verify-audit.js';
export type { Suggestion } from './evidence/rank-suggestions.js';
export { suggestNames, type SuggestOptions } from './evidence/suggest.js';
export { explain, type ExplainOptions, type Explanation, type HiddenWord } from './explain.js';
export { listedClients, suggestQuery, type ListedClients } from './first-look.js';
export { indexNotes, type IndexOutcome, type IndexRequest } from './index-notes.js';
export type { RedactionCount } from './layers/layer2.js';
export { listGroups, type GroupSummary } from './list-groups.js';
export { assertCleared, type Cleared } from './output/cleared.js';
export { BlockedError } from './output/release.js';
export { saveView } from './output/save-view.js';
export type { SearchReport, SearchResult } from './output/search-report.js';
export { locateResult, readResult, type ReadOutput, type ReadReport, type ReadRequest } from './read-result.js';
export { createRedactor, type Redacted, type RedactOptions, type Redactor, type RedactorOptions } from './redactor.js';
export { render, type RenderOutput, type RenderRequest } from './render.js';
export { exportReview, importReview, type ReviewExport, type ReviewImport } from './review/exchange.js';
export { hideInReview } from './review/hide.js';
export type { ReviewWatch } from './review/on-demand.js';
export { reviewProjects, type ReviewOutcome, type ReviewRequest } from './review/review-projects.js';
export { reviewStatus, type ReviewStatus } from './review/status.js';
export { createScanner, type Scanner, type ScannerOptions } from './scanner.js';
export { search, type SearchOutput, type SearchRequest } from './search.js';

// The rest of what users import as `sumikeshi`.
export { check, checkEdit, type CheckFinding, type CheckReport, type CheckRequest, type Edit } from '@sumikeshi/check';
export { parseJson, ruleFiles, type RuleFile } from '@sumikeshi/config-file';
export {
  addNames,
  addOwnNames,
  allowWords,
  importNames,
  listNames,
  loadDictionary,
  removeName,
  type AddedNames,
  type AddOptions,
  type AllowedWords,
  type AllowOptions,
  type DictionaryOptions,
  type ImportOptions,
  type ListedNames,
  type RemovedName,
  type WordChoices,
} from '@sumikeshi/declared-names';
export { loadGroups, type Group, type GroupEdit, type GroupEditOptions, type Member } from '@sumikeshi/group-config';
export {
  addToGroup,
  auditKeyPath,
  auditLogPath,
  cacheFolder,
  loadMembers,
  loadPolicy,
  loadSurroundings,
  noteSettingsOf,
  openProject,
  policyFileSchema,
  removeFromGroup,
  SOURCE_NAMES,
  stateFolder,
  type Policy,
  type Project,
  type ProjectOptions,
  type SourceName,
} from '@sumikeshi/project';
export {
  forgetReview,
  keepInReview,
  type Answer,
  type Consent,
  type RequestedPassage,
  type ReviewKind,
} from '@sumikeshi/review';

// What the functions above take and return from the layers.
export type { AuditLine, AuditRecord, SealCheck, SealFault } from '@sumikeshi/audit-log';
export type { Finding } from '@sumikeshi/final-scan';
export type { Addition, Dictionary, DictionaryEntry, NewName } from '@sumikeshi/redact-dict';
export { SumikeshiError, type ErrorCode, type Range, type Span, type Warning } from '@sumikeshi/text';
export { KINDS, type Kind } from '@sumikeshi/memory-search';
export { surveyNotes, type NoteSurvey } from './survey-notes.js';
