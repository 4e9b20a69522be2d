export { builtInTemplate } from './built-in.js';
export { checkData, type SearchReportData } from './data.js';
export { loadTemplate, type LoadOptions } from './load.js';
export { renderReport, type RenderOptions } from './render.js';
export type { Language, Template } from './template.js';
