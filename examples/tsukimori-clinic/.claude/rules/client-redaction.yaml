schema_version: client-redaction.v1
clients:
  - rule_id: vendor-001
    name: 株式会社メディカノワ
    aliases: [Medicanowa]
    replace_with: "[Client_D]"
people:
  - rule_id: staff-001
    name: 桐生聡子
    aliases: [桐生]
    replace_with: "[Person_C]"
