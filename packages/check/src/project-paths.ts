/** Whether a path is `folder` or below it. Both are from the root. */
export function isBelow(folder: string, path: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

/** Outside a repository nothing says what to ignore, but these are never the project's own files. */
export const NEVER_WALKED = /(?:^|\/)(?:\.git|node_modules|\.claude\/state)(?:\/|$)/;
