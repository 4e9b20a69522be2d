schema_version: sumikeshi.v1
# Without this, any five katakana in a row block the page, even セッション or パスワード.
final_scan: { allow_common_words: true }
