# yaml-language-server: $schema=../../schemas/client-redaction.v1.json
# Real names belong in ~/.claude/rules/. A search of the demo group also uses each member's own dictionary.
schema_version: client-redaction.v1
clients: []
people: []
domains: []
