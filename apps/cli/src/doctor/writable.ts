import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

function nearestTo(path: string): string {
  return existsSync(path) ? path : nearestTo(dirname(path));
}

/** Whether the file, or the nearest folder above it that exists, can be written. Nothing is made to find out. */
export function isWritable(path: string): boolean {
  const nearest = nearestTo(path);
  try {
    accessSync(nearest, constants.W_OK);
    return nearest === path ? statSync(path).isFile() : statSync(nearest).isDirectory();
  } catch {
    return false;
  }
}

/** Some network drives report no size at all. */
export function isOnFullDisk(path: string): boolean {
  const { blocks, bavail } = statfsSync(nearestTo(path));
  return blocks > 0 && bavail === 0;
}
