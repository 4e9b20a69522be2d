// What is cached of rule files and notes can hold names, so it is encrypted, under a key that takes both the user's index
// key and the very input to work out.
import { createCipheriv, createDecipheriv, createHash, createHmac, randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { perProject } from '@sumikeshi/config-file';
import { saveCacheFile } from '@sumikeshi/text';
import { indexPlaceOf } from './index-place.js';
import type { Project } from './project.js';
import { cacheFolder } from './state.js';

const CIPHER = 'aes-256-gcm';
const BYTES = { nonce: 12, tag: 16 };
const OWNER_ONLY = 0o700;

/** A folder of the cache, and how many of its newest files are kept. */
export interface CachePlace {
  readonly folder: string;
  readonly mostFiles: number;
}

export interface EncryptedFile {
  /** Undefined if it is missing, damaged or was saved for another input. */
  load(): unknown;
  save(value: unknown): void;
}

/** The cipher's tag shows up a file that is damaged, half written or another's. */
function load(path: string, key: Uint8Array): unknown {
  try {
    if (!statSync(path).isFile()) return undefined;
    const file = readFileSync(path);
    const decipher = createDecipheriv(CIPHER, key, file.subarray(0, BYTES.nonce));
    decipher.setAuthTag(file.subarray(-BYTES.tag));
    const plain = decipher.update(file.subarray(BYTES.nonce, -BYTES.tag));
    decipher.final();
    return deserialize(plain);
  } catch {
    return undefined;
  }
}

function save(path: string, key: Uint8Array, value: unknown, mostFiles: number): void {
  try {
    const nonce = randomBytes(BYTES.nonce);
    const cipher = createCipheriv(CIPHER, key, nonce);
    const file = Buffer.concat([nonce, cipher.update(serialize(value)), cipher.final(), cipher.getAuthTag()]);
    mkdirSync(dirname(path), { recursive: true, mode: OWNER_ONLY });
    saveCacheFile(path, file, mostFiles);
  } catch {
    // A result that cannot be saved costs only time.
  }
}

const secretOf = perProject((project: Project) => indexPlaceOf(project)?.key);

/** The file for an input, which takes the place of any other with the same `name`. Undefined without the user's key. */
export function encryptedFile(
  project: Project,
  { folder, mostFiles }: CachePlace,
  input: string,
  name?: string,
): EncryptedFile | undefined {
  const secret = secretOf(project);
  if (secret === undefined) return undefined;
  const keyFor = (text: string): Buffer => createHmac('sha256', secret).update(text).digest();
  const key = keyFor(input);
  const fileName = createHash('sha256')
    .update(name === undefined ? key : keyFor(name))
    .digest('hex');
  const path = join(cacheFolder(project), folder, fileName);
  return { load: () => load(path, key), save: (value) => save(path, key, value, mostFiles) };
}
