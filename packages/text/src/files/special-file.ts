/** Reading a pipe can block for ever, and a line sent to /dev/null would be on no disk. Throws as Node's own calls do. */
export function refuseSpecialFile(stats: { isFile(): boolean; isDirectory(): boolean }): void {
  if (!stats.isFile() && !stats.isDirectory()) throw Object.assign(new Error('not a file'), { code: 'EINVAL' });
}
