// A place in a document is stored and shown in JSON as an English phrase, such as `a comment on sheet 2, cell B4`. Its
// Japanese is made from that phrase when it is printed, which is after any name in it has been masked.
import type { Message } from '../../message.js';

const THINGS = new Map(
  Object.entries({
    'the document': '文書',
    'the workbook': 'ブック',
    "the document's properties": '文書のプロパティ',
    "the document's styles": '文書のスタイル',
    "the document's settings": '文書の設定',
    "the document's outline": '文書のしおり',
    "the archive's comment": 'アーカイブのコメント',
    'a tracked deletion': '変更履歴（削除）',
    'a tracked change': '変更履歴',
    'hidden text': '隠し文字',
    'a phonetic reading': 'ふりがな',
    'a field code': 'フィールドコード',
    'a link': 'リンク',
    "a link's target": 'リンク先',
    "a shape's name or alt text": '図形の名前か代替テキスト',
    'alt text': '代替テキスト',
    'a header or footer': 'ヘッダーかフッター',
    'a header': 'ヘッダー',
    'a footer': 'フッター',
    'a defined name': '定義された名前',
    'a formula': '数式',
    'a rule for input': '入力規則',
    'a copy kept for older programs': '旧バージョン用のコピー',
    'a comment': 'コメント',
    'the speaker notes': 'ノート',
    'a drawing': '図形',
    'a file embedded': '埋め込みファイル',
    'a picture': '画像',
    'text in the picture': '画像の中の文字',
    'the printer settings': 'プリンター設定',
    'the macros': 'マクロ',
    'the authors of comments': 'コメントの作成者',
    'a slide master or layout': 'スライドマスターかレイアウト',
    'a link to another workbook': 'ほかのブックへのリンク',
    "a pivot table's data": 'ピボットテーブルのデータ',
    'a chart or diagram': 'グラフか図表',
    'other data': 'その他のデータ',
    'a hidden row': '非表示の行',
    'a hidden column': '非表示の列',
    'a cell that its format hides': '表示形式で隠れたセル',
    'text that no cell of the workbook uses': 'どのセルにも使われていない文字列',
    'a stamp': 'スタンプ',
    'a form field': 'フォームの入力欄',
    'an annotation': '注釈',
    'an XFA form': 'XFA フォーム',
    'a file attached': '添付ファイル',
    'an attached file': '添付ファイル',
    'the description of an attached file': '添付ファイルの説明',
    'the name of a layer': 'レイヤーの名前',
  }),
);

const NUMBERED = new Map(
  Object.entries({
    page: 'ページ',
    slide: 'スライド',
    sheet: 'シート',
    paragraph: '段落',
    table: '表',
    footnote: '脚注',
    endnote: '文末脚注',
  }),
);

/** Each puts a smaller place, its first group, in a phrase. */
const PHRASES: readonly (readonly [RegExp, (inner: string, rest: string) => string])[] = [
  [/^(.+), line (\d+)$/, (file, line) => `${file} の ${line} 行目`],
  [/^(.*) in an earlier version that the file still holds$/, (place) => `${place}（ファイルに残る以前の版）`],
  [/^the name of (.+)$/, (place) => `${place} の名前`],
  [/^(.+), cell (\w+)$/, (place, cell) => `${place}、セル ${cell}`],
  [/^(.+) with its tracked deletions put back$/, (place) => `削除を元に戻した${place}`],
  [/^hidden ((?:sheet|slide) \d+)$/, (place) => `非表示の${place}`],
  [/^(.+?) \((.+)\)$/, (place, file) => `${place}（${file}）`],
];

/** The longest phrase is far shorter. Anything longer is a file's name. */
const LONGEST = 300;

/** What is no known phrase, such as the name of a file in an archive, stays as it is. */
function inJapanese(place: string): string {
  if (place.length > LONGEST) return place;
  const [, kind = '', number] = /^(\w+) (\d+)$/.exec(place) ?? [];
  const known = NUMBERED.has(kind) ? `${NUMBERED.get(kind)} ${number}` : THINGS.get(place);
  if (known !== undefined) return known;
  for (const [pattern, phrase] of PHRASES) {
    const [, inner, rest = ''] = pattern.exec(place) ?? [];
    if (inner !== undefined) return phrase(inJapanese(inner), rest);
  }
  for (const { index, 0: link } of place.matchAll(/ (?:on|in|of|to) /g)) {
    const thing = THINGS.get(place.slice(0, index));
    if (thing === undefined) continue;
    const holder = inJapanese(place.slice(index + link.length));
    return `${holder}${/\w$/.test(holder) ? ' ' : ''}の${thing}`;
  }
  return place;
}

/** A place in a document or an archive, or several that lead inwards with `: ` between them. */
export function placeInWords(place: string): Message {
  return { en: place, ja: place.split(': ').map(inJapanese).join(': ') };
}
