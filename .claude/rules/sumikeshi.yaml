# yaml-language-server: $schema=../../schemas/sumikeshi.v1.json
schema_version: sumikeshi.v1
project_roots: [examples]
final_scan:
  allow_common_words: true
