# yaml-language-server: $schema=../../schemas/client-redaction.v1.json
# Real names belong in ~/.claude/rules/. Each member of the demo group has a dictionary of its own, which counts too.
schema_version: client-redaction.v1
clients: []
people: []
domains: []
