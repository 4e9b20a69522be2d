import picomatch from 'picomatch';

/** A glob as people type it: from the root with `./` or `/`, with Windows's slashes, or with one at the end. */
export function tidy(glob: string): string {
  return (
    glob
      .normalize('NFC')
      .trim()
      .replaceAll('\\', '/')
      .replace(/^(?:\.?\/)+|\/+$/g, '') || '.'
  );
}

export function anyGlob(globs: string[], dot = false): (location: string) => boolean {
  return globs.length === 0 ? () => false : picomatch(globs, { dot, nocase: true, nonegate: true, windows: false });
}

/** A folder stands for all that is in it. */
export const withContents = (glob: string): string[] => (glob === '.' ? ['**'] : [glob, `${glob}/**`]);

/** As in .gitignore, a bare name counts at any depth. A name with brackets in it may be meant as it stands. */
export function formsOfExclusion(glob: string): string[] {
  const forms = [tidy(glob), tidy(glob).replace(/[()[\]{}+@!|]/g, '\\$&')];
  const isBare = !/[/\\]./.test(glob.trim().replace(/[/\\]\*\*?$/, ''));
  return isBare ? [...forms, ...forms.map((form) => `**/${form}`)] : forms;
}

/** The folders on the way to what a glob matches. Without `**`, it reaches no deeper than it has steps. */
export function foldersOf(glob: string): string[] {
  if (/\{[^}]*\//.test(glob)) return ['**'];
  return Array.from(glob.matchAll(/\/(?![^{]*\})/g), ({ index }) => glob.slice(0, index));
}
