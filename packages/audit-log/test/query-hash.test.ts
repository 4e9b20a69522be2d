import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { tempFolder } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { ensureAuditKey, hashQuery, readAuditKey } from '../src/index.js';

describe('hashQuery', () => {
  it('is SHA-256', () => {
    expect(hashQuery('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
  });

  it('is HMAC-SHA256 under a key, as in RFC 4231', () => {
    expect(hashQuery('Hi There', Buffer.alloc(20, 0x0b))).toBe(
      'b0344c61d8db38535ca8afceaf0bf12b881dc200c9833da726e9376c2e32cff7',
    );
  });
});

describe('the key', () => {
  it('is made once, for its owner only', () => {
    const path = join(tempFolder(), 'state/key');
    expect(readAuditKey(path)).toBeUndefined();
    const key = ensureAuditKey(path);
    expect(key).toHaveLength(32);
    expect(ensureAuditKey(path)).toEqual(key);
    expect(statSync(path).mode & 0o777).toBe(0o600);
    expect(readdirSync(dirname(path))).toEqual(['key']);
  });

  it('differs between machines', () => {
    expect(ensureAuditKey(join(tempFolder(), 'key'))).not.toEqual(ensureAuditKey(join(tempFolder(), 'key')));
  });

  it('is never replaced when it is damaged', () => {
    const path = join(tempFolder({ key: 'abc' }), 'key');
    expect(() => ensureAuditKey(path)).toThrow('not 64 hexadecimal digits');
    expect(readFileSync(path, 'utf8')).toBe('abc');
  });

  it('says why it cannot be made', () => {
    expect(() => ensureAuditKey(join(tempFolder({ file: '' }), 'file/key'))).toThrow('a file stands where a folder');
  });
});
