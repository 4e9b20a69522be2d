import { accessSync, constants, statfsSync, statSync } from 'node:fs';
import { nearestExisting } from '@sumikeshi/text';

/** Whether the file, or the nearest folder above it that exists, can be written. Nothing is made to find out. */
export function isWritable(path: string): boolean {
  const nearest = nearestExisting(path);
  try {
    accessSync(nearest, constants.W_OK);
    return nearest === path ? statSync(path).isFile() : statSync(nearest).isDirectory();
  } catch {
    return false;
  }
}

/** Some network drives report no size at all. */
export function isOnFullDisk(path: string): boolean {
  const { blocks, bavail } = statfsSync(nearestExisting(path));
  return blocks > 0 && bavail === 0;
}
