import { message, type Subject } from '../../message.js';

/** Reading, decoding and writing a file. `label` is what the file is called: a path, or words such as "the audit log". */
export const FILE_FAULTS = {
  notFound: message((label: string) => ({ en: `${label}: file not found`, ja: `${label}: ファイルが見つかりません` })),
  unreadable: message((label: string) => ({ en: `${label}: cannot be read`, ja: `${label}: 読み込めません` })),
  tooLarge: message((label: string, mebibytes: number) => ({
    en: `${label}: larger than the limit of ${mebibytes} MiB`,
    ja: `${label}: 上限の ${mebibytes} MiB を超えています`,
  })),
  unwritable: message((label: string) => ({ en: `${label}: cannot be written`, ja: `${label}: 書き込めません` })),
  lineTooLong: message((label: string) => ({
    en: `${label}: a line is longer than the limit of 64 MiB`,
    ja: `${label}: 上限の 64 MiB を超える行があります`,
  })),
  atLine: message((label: string, line: number) => ({ en: `${label}, line ${line}`, ja: `${label}（${line} 行目）` })),
  damagedUtf16: { en: 'the text is damaged UTF-16', ja: 'UTF-16 のテキストが壊れています' },
  undecodable: message((label: string, cause: string) => ({
    en: `${label}: ${cause}. Save it as UTF-8.`,
    ja: `${label}: ${cause}。UTF-8 で保存し直してください。`,
  })),
  withLine: message((label: string, line: number) => ({ en: `${label}:${line}`, ja: `${label}:${line}` })),
  damagedUtf8: {
    en: 'the text is UTF-8 with damaged bytes, or mixes encodings',
    ja: 'UTF-8 の一部が壊れているか、複数の文字コードが混ざっています',
  },
  otherEncoding: message((encoding: string) => ({
    en: `this looks like ${encoding}, which is not read`,
    ja: `文字コードが ${encoding} のようですが、これには対応していません`,
  })),
  binary: { en: 'this is binary data or UTF-32', ja: 'バイナリデータか UTF-32 です' },
  unknownEncoding: {
    en: 'this is not UTF-8, UTF-16, Shift_JIS or EUC-JP text',
    ja: 'UTF-8、UTF-16、Shift_JIS、EUC-JP のどのテキストでもありません',
  },
  unknownOrDamaged: {
    en: 'this is not UTF-8, UTF-16, Shift_JIS or EUC-JP text, or it is damaged',
    ja: 'UTF-8、UTF-16、Shift_JIS、EUC-JP のどのテキストでもないか、内容が壊れています',
  },
} satisfies Subject;
