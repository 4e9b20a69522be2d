import { applySpans } from '@sumikeshi/text';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { readDataFile } from '../src/data-file.js';
import { loadNameDetector, type NameDetector } from '../src/index.js';
import { findKuromojiFolder } from '../src/tokenizer/kuromoji-files.js';

vi.mock('../src/data-file.js', { spy: true });
vi.mock('../src/tokenizer/kuromoji-files.js', { spy: true });
afterEach(() => vi.resetAllMocks());

const NOTE = '田中さん(tanaka@example.com)とヌポギュラメ';

function redact(detector: NameDetector) {
  return applySpans(NOTE, detector.findSpans([NOTE], { hideUnknownKatakana: true })[0]!);
}

describe('without the tokenizer, names fail open and addresses are still hidden', () => {
  it('when it is switched off', async () => {
    const detector = await loadNameDetector({ env: { CCH_NER_DISABLE_TOKENIZER: '1' } });
    expect(detector.unavailable).toBe('disabled by CCH_NER_DISABLE_TOKENIZER');
    expect(redact(detector)).toBe('田中さん([REDACTED_EMAIL])とヌポギュラメ');
  });

  it('when kuromoji is not installed', async () => {
    vi.mocked(findKuromojiFolder).mockReturnValue(undefined);
    const detector = await loadNameDetector();
    expect(detector.unavailable).toBe('kuromoji is not installed');
    expect(redact(detector)).toBe('田中さん([REDACTED_EMAIL])とヌポギュラメ');
  });
});

it('is switched off by no other value', async () => {
  const detector = await loadNameDetector({ env: { CCH_NER_DISABLE_TOKENIZER: '0' } });
  expect(detector.unavailable).toBeUndefined();
  expect(redact(detector)).toBe('[Entity]さん([REDACTED_EMAIL])と[Entity]');
});

describe.each(['tagger.bin', 'lexicon.bin', 'tagger-wasm.bin', 'words-wasm.bin', 'lattice-wasm.bin'])(
  'fails closed when %s',
  (file) => {
    const damages: [string, (bytes: Buffer) => Buffer][] = [
      ['is empty', () => Buffer.alloc(0)],
      ['is cut short', (bytes) => bytes.subarray(0, -4)],
      ['has one wrong byte', (bytes) => bytes.fill(bytes.at(-500)! ^ 1, bytes.length - 500, bytes.length - 499)],
      [
        'is missing',
        () => {
          throw new Error('ENOENT: /home/someone/data');
        },
      ],
    ];

    it.each(damages)('%s', async (_, damage) => {
      const real = await vi.importActual<typeof import('../src/data-file.js')>('../src/data-file.js');
      vi.mocked(readDataFile).mockImplementation((name) =>
        name === file ? damage(real.readDataFile(name)) : real.readDataFile(name),
      );
      await expect(loadNameDetector()).rejects.toMatchObject({
        code: 'model-damaged',
        message: `The name model (${file}) is missing or damaged. Reinstall sumikeshi.`,
      });
    });
  },
);

it('fails closed, and says why, where WebAssembly cannot start', async () => {
  vi.stubGlobal('WebAssembly', undefined);
  await expect(loadNameDetector()).rejects.toThrow('name detection needs WebAssembly');
  vi.unstubAllGlobals();
});
