export { checkEdit, type Edit } from './check-edit.js';
export { check, type CheckRequest } from './check.js';
export type { CheckFinding } from './finding.js';
export { sarifOf } from './output/sarif.js';
export { hasPosition, shownOf, type Shown } from './output/shown.js';
export type { CheckReport } from './tally.js';
