export type { Finding, Hit, ScanOptions } from './finding.js';
export type { HtmlPart, Piece } from './html-parts.js';
export { readHtml, type ParsedHtml } from './read-html.js';
export { scanHtml } from './scan-html.js';
export { scanData, scanText } from './scan-text.js';
