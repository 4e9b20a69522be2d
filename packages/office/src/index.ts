export type { OfficeDocument, OfficePart, OutOfSightText } from './document.js';
export { OFFICE_LIMITS } from './limits.js';
export { OFFICE_ENDINGS, readOffice } from './read-office.js';
