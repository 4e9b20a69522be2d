export { builtInTemplate } from './built-in.js';
export { checkData } from './data.js';
export { loadTemplate, type LoadOptions } from './load.js';
export type { SearchReportData } from './pages/search-report.js';
export { PAGE_NAMES, type PageName } from './pages/table.js';
export { renderReport, type RenderOptions } from './render.js';
export type { Template } from './template.js';
export type { Language } from './words.js';
