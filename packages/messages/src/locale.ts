import type { Language } from './message.js';

/** As gettext decides: the first variable that is set gives the locale, and LANGUAGE overrules any but the C locale. */
export function localeLanguage(env: Readonly<Record<string, string | undefined>>): Language {
  const locale = env['LC_ALL'] || env['LC_MESSAGES'] || env['LANG'] || 'C';
  if (/^(?:C|POSIX)(?:\.|$)/.test(locale)) return 'en';
  const preferred = (env['LANGUAGE'] ?? '').split(':');
  const known = [...preferred, locale].find((language) => /^(?:ja|en)(?:[-_.@]|$)/.test(language));
  return known?.startsWith('ja') === true ? 'ja' : 'en';
}
