import { message, type Subject } from '../../message.js';

/** A document that is past a limit, by the name of the limit. */
export const DOCUMENT_LIMITS = {
  fileBytes: message((most: string) => ({
    en: `the file is over the limit of ${most} bytes`,
    ja: `ファイルの大きさが上限の ${most} バイトを超えています`,
  })),
  unpackedBytes: message((most: string) => ({
    en: `the file is over the limit of ${most} bytes when unpacked`,
    ja: `展開後の大きさが上限の ${most} バイトを超えています`,
  })),
  innerBytes: message((most: string) => ({
    en: `the file is over the limit of ${most} bytes of files inside it`,
    ja: `中に含まれるファイルの合計が上限の ${most} バイトを超えています`,
  })),
  nesting: message((most: string) => ({
    en: `the file is over the limit of ${most} levels of files within files`,
    ja: `ファイルの入れ子が上限の ${most} 段を超えています`,
  })),
  zipEntries: message((most: string) => ({
    en: `the file is over the limit of ${most} zip entries`,
    ja: `zip の項目が上限の ${most} 件を超えています`,
  })),
  parts: message((most: string) => ({
    en: `the file is over the limit of ${most} pages, slides or sheets`,
    ja: `ページ、スライド、シートの数が上限の ${most} 枚を超えています`,
  })),
  characters: message((most: string) => ({
    en: `the file is over the limit of ${most} characters of text`,
    ja: `テキストが上限の ${most} 文字を超えています`,
  })),
  cells: message((most: string) => ({
    en: `the file is over the limit of ${most} cells`,
    ja: `セルが上限の ${most} 個を超えています`,
  })),
  xmlDepth: message((most: string) => ({
    en: `the file is over the limit of ${most} levels of nesting`,
    ja: `XML の入れ子が上限の ${most} 段を超えています`,
  })),
  xmlNodes: message((most: string) => ({
    en: `the file is over the limit of ${most} XML nodes in one piece`,
    ja: `ひとまとまりの XML のノードが上限の ${most} 個を超えています`,
  })),
  xmlRunBytes: message((most: string) => ({
    en: `the file is over the limit of ${most} bytes between two XML tags`,
    ja: `XML のタグとタグの間が上限の ${most} バイトを超えています`,
  })),
  pdfMemoryBytes: message((most: string) => ({
    en: `the file is over the limit of ${most} bytes of memory`,
    ja: `読み込みに使うメモリが上限の ${most} バイトを超えています`,
  })),
  seconds: message((most: string) => ({
    en: `the file is over the limit of ${most} seconds of reading`,
    ja: `読み込みにかかる時間が上限の ${most} 秒を超えています`,
  })),
} satisfies Subject;
