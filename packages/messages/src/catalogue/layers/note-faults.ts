import { message, plural, type Subject } from '../../message.js';

/** What a search could not read of a project's notes, and what it could not take. */
export const NOTE_FAULTS = {
  undecodable: {
    en: 'not UTF-8, UTF-16, Shift_JIS or EUC-JP text. Save notes as UTF-8.',
    ja: 'UTF-8、UTF-16、Shift_JIS、EUC-JP のどのテキストでもありません。メモは UTF-8 で保存してください。',
  },
  noteTooLarge: message((mebibytes: number) => ({
    en: `over the limit of ${mebibytes} MiB or 20,000 headings for one note. Split it.`,
    ja: `メモ 1 件の上限（${mebibytes} MiB、見出し 20,000 個）を超えています。分割してください。`,
  })),
  unreadable: {
    en: 'unreadable. Check permissions and links.',
    ja: '読み込めません。権限とリンクを確認してください。',
  },
  notFile: {
    en: 'a pipe, socket or device stands where a note should be.',
    ja: 'メモがあるはずの場所に、パイプ、ソケット、デバイスのいずれかがあります。',
  },
  linkOutside: {
    en: 'links that lead out of the project are not followed.',
    ja: '案件の外へ向かうリンクはたどりません。',
  },
  tooDeep: message((most: number) => ({
    en: `folders are read to a depth of ${most}.`,
    ja: `フォルダは ${most} 階層までしか読みません。`,
  })),
  projectTooLarge: message((notes: number, mebibytes: number, entries: number) => ({
    en: `over the limit of ${notes} notes, ${mebibytes} MiB or ${entries} folder entries for one project.`,
    ja: `案件 1 つの上限（メモ ${notes} 件、${mebibytes} MiB、フォルダ内の項目 ${entries} 件）を超えています。`,
  })),
  projectTooWide: {
    en: 'the project is past the limits, so only its usual places and notes.include were read.',
    ja: '案件が上限を超えているため、標準の場所と notes.include だけを読みました。',
  },
  tooManyCommits: message((most: number) => ({
    en: `only the latest ${most} commit messages are searched.`,
    ja: `コミットメッセージは、新しいほうから ${most} 件だけを検索します。`,
  })),
  memoryShared: {
    en: "Claude Code keeps this project's memory and another folder's in one place, since their paths differ only in punctuation or non-ASCII letters. Rename one of the two.",
    ja: 'この案件と別のフォルダは、パスの違いが記号か ASCII 以外の文字だけなので、Claude Code のメモリが同じ場所に保存されています。どちらかの名前を変えてください。',
  },
  repositoryMemoryShared: {
    en: 'Claude Code keeps one memory for this project and the others in its repository, which may be for other clients. Copy what belongs here into .claude/memory/.',
    ja: 'Claude Code は同じリポジトリにある案件のメモリを 1 つにまとめるため、ほかの顧客の内容が混ざっているおそれがあります。この案件の分を .claude/memory/ にコピーしてください。',
  },
  encrypted: {
    en: 'encrypted. Save a copy without its password.',
    ja: '暗号化されています。パスワードを外したコピーを保存してください。',
  },
  damaged: {
    en: 'damaged, or not the Word, Excel, PowerPoint or PDF file that its ending says.',
    ja: '壊れているか、拡張子が示す Word、Excel、PowerPoint、PDF の形式ではありません。',
  },
  withoutText: {
    en: 'a document with no text, such as a scan. Add text to it with OCR.',
    ja: 'スキャンした文書など、テキストのない文書です。OCR でテキストを付けてください。',
  },
  documentTooLarge: {
    en: 'a document past the limits on size, pages or time. Split it.',
    ja: '文書の大きさ、ページ数、読み込み時間のいずれかが上限を超えています。分割してください。',
  },
  pagesWithoutText: {
    en: 'some pages of a PDF have no text, and may be scans.',
    ja: 'PDF にテキストのないページがあります。スキャンした画像かもしれません。',
  },
  unmatchedTag: {
    en: 'a private tag is unclosed or stray, so all that follows or precedes it was removed. Pair it.',
    ja: '対になっていない private タグがあるため、その後ろか前をすべて取り除きました。タグを対にしてください。',
  },
  skipped: message((count: number, reason: string) => ({
    en: `skipped ${plural(count, 'file or folder', 'files or folders')}: ${reason}`,
    ja: `${count} 件のファイルまたはフォルダを読み飛ばしました: ${reason}`,
  })),
  skippedInPart: message((count: number, reason: string) => ({
    en: `skipped part of ${plural(count, 'file or folder', 'files or folders')}: ${reason}`,
    ja: `${count} 件のファイルの一部を読み飛ばしました: ${reason}`,
  })),
  folderMissing: {
    en: `the project's folder was not found. Add the folder that holds it to project_roots, or write the member as a path.`,
    ja: '案件のフォルダが見つかりません。そのフォルダがある場所を project_roots に追加するか、メンバーをパスで指定してください。',
  },
  folderUnreadable: message((cause: string) => ({
    en: `the project's folder cannot be read (${cause})`,
    ja: `案件のフォルダを読み込めません（${cause}）`,
  })),
  notText: { en: 'this is not text', ja: 'テキストではありません' },
  tooManyHeadings: { en: 'too many headings', ja: '見出しが多すぎます' },
  noteGone: {
    en: 'a note could no longer be read. Try again.',
    ja: '途中でメモを読み込めなくなりました。もう一度試してください。',
  },
  thesaurusDamaged: {
    en: 'The thesaurus is missing or damaged. Reinstall sumikeshi.',
    ja: '類義語辞書がないか、壊れています。sumikeshi をインストールし直してください。',
  },
  asFarAsReviewed: {
    en: 'its Word, Excel, PowerPoint and PDF files were searched only as far as they are reviewed',
    ja: 'Word、Excel、PowerPoint、PDF のファイルは、レビュー済みの部分だけを検索しました',
  },
  noCommitReader: { en: 'notes.commits needs `readCommits`', ja: 'notes.commits には `readCommits` が必要です' },
  commitsNotSearched: message((cause: string) => ({
    en: `${cause}, so its commit messages were not searched`,
    ja: `${cause}。そのため、コミットメッセージは検索していません`,
  })),
  indexNotSaved: {
    en: 'the index cannot be saved, so each run will make it again. Check that the cache and home folders can be written, and that the disk has room.',
    ja: '索引を保存できないため、実行のたびに作り直します。キャッシュとホームフォルダに書き込めるか、ディスクに空きがあるかを確認してください。',
  },
  manifestUnreadable: {
    en: 'a package manifest is malformed, unreadable or over 1 MiB, so the names in it were not learnt',
    ja: 'パッケージのマニフェストが、形式の誤り、読み込みの失敗、1 MiB の上限のいずれかで読めず、そこにある名前を把握できませんでした',
  },
  notRead: message((count: number, causes: string) => ({
    en: `${plural(count, 'file')} not read (${causes})`,
    ja: `${count} 件のファイルは読んでいません（${causes}）`,
  })),
  betweenCauses: { en: '; ', ja: '、' },
} satisfies Subject;
