export type { PlacedText } from './collector.js';
export type { OfficeDocument, OfficePart } from './document.js';
export { OFFICE_LIMITS } from './limits.js';
export { readContents, type Contents } from './read-contents.js';
export { OFFICE_ENDINGS, readOffice } from './read-office.js';
