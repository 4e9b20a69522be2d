import { type Subject } from '../../message.js';

/** Office files, PDFs and archives that cannot be read. */
export const DOCUMENT_FAULTS = {
  damaged: {
    en: 'the document is damaged, or is not what its ending says',
    ja: '文書が壊れているか、拡張子と中身の形式が違います',
  },
  encrypted: {
    en: 'the document needs a password, or is in an old Office format',
    ja: '文書にパスワードが設定されているか、古い Office 形式です',
  },
  otherFormat: {
    en: 'this needs a password, or is an old Office file, RTF, a macro or an OLE object, which are not read',
    ja: 'パスワード付きのファイル、古い Office 形式、RTF、マクロ、OLE オブジェクトのいずれかのため、読み込めません',
  },
  otherEnding: {
    en: 'the file does not have the ending of an Office file or a PDF',
    ja: '拡張子が Office ファイルや PDF のものではありません',
  },
  noPdfReader: { en: 'the reader of PDFs did not start', ja: 'PDF の読み込み処理を起動できませんでした' },
} satisfies Subject;
