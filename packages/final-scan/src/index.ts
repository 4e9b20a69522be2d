export type { Finding, ScanOptions } from './finding.js';
export type { Passage, Piece } from './passages.js';
export { readHtml, type HtmlReading } from './read-html.js';
export { scanHtml } from './scan-html.js';
export { scanData, scanText } from './scan-text.js';
