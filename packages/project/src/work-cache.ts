// A large dictionary or review takes seconds to read and compile, so the result is kept between runs. It holds names, so it is
// encrypted, under a key that takes both the user's index key and the very file to work out.
import { createCipheriv, createDecipheriv, createHash, createHmac, randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { perProject } from '@sumikeshi/config-file';
import { saveCacheFile, type WorkCache } from '@sumikeshi/text';
import { indexPlaceOf } from './index-place.js';
import type { Project } from './project.js';
import { cacheFolder } from './state.js';

const CIPHER = 'aes-256-gcm';
const BYTES = { nonce: 12, tag: 16 };
const OWNER_ONLY = 0o700;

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

/** An input shorter than `leastInput` is quicker to work out again. */
function cacheIn(folder: string, leastInput: number, mostFiles: number): (project: Project) => WorkCache {
  return perProject((project: Project): WorkCache => <T>(kind: string, input: string, work: () => T): T => {
    const secret = input.length < leastInput ? undefined : indexPlaceOf(project)?.key;
    if (secret === undefined) return work();
    const key = createHmac('sha256', secret).update(`${kind}\0`).update(input).digest();
    const path = join(cacheFolder(project), folder, createHash('sha256').update(key).digest('hex'));
    const saved = load(path, key);
    if (saved !== undefined) return saved as T;
    const value = work();
    save(path, key, value, mostFiles);
    return value;
  });
}

/** Each edit of a dictionary leaves up to half a dozen files behind. */
export const workCacheOf = cacheIn('dictionaries', 16_000, 30);

/** A search reads one for each member, and they change often, so they must not push the dictionaries out. */
export const reviewCacheOf = cacheIn('reviews', 0, 60);

/** For work that needs the lexicon, which takes longer to load than a result does, however few the names. */
export const lexiconCacheOf = cacheIn('dictionaries', 0, 30);
