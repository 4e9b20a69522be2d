import { existsSync, readFileSync } from 'node:fs';

export function readDebianFile(path: string, debianPackage: string, encoding = 'utf-8'): string[] {
  if (!existsSync(path)) throw new Error(`${path} is missing. Install it with: apt-get install ${debianPackage}`);
  return new TextDecoder(encoding).decode(readFileSync(path)).split('\n');
}
