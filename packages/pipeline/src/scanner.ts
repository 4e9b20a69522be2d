import { loadDeclaredNames } from '@sumikeshi/declared-names';
import { scanHtml, scanText, type Finding } from '@sumikeshi/final-scan';
import { loadScope, type Project } from '@sumikeshi/project';
import { scanOptions } from './layers/scan-options.js';

export interface ScannerOptions {
  /** The only dictionary file to use. */
  readonly dictionaryFile?: string;
  /** The policy's `final_scan.allow_common_words` by default. */
  readonly allowCommonWords?: boolean;
}

/** Layer 3 by itself, with the project's dictionary and policy. The names in `own.names` pass. */
export interface Scanner {
  scan(text: string, options: { readonly format: 'html' | 'text' }): Finding[];
}

export function createScanner(project: Project, { dictionaryFile, allowCommonWords }: ScannerOptions = {}): Scanner {
  const scope = loadScope(project, [], { dictionaryFile });
  const names = loadDeclaredNames(scope);
  names.all.warnings.forEach((warning) => project.onWarning(warning));
  const options = {
    ...scanOptions(scope.policy, names, true),
    ...(allowCommonWords !== undefined && { allowCommonWords }),
  };
  return { scan: (text, { format }) => (format === 'html' ? scanHtml : scanText)(text, options) };
}
