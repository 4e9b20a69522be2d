schema_version: client-redaction.v1
clients:
  - rule_id: client-001
    name: NoraiCorp
    aliases: [Norai Inc., 株式会社ノライ]
    replace_with: "[Client_A]"
  - rule_id: client-002
    name: 月守クリニック
    aliases: [医療法人社団月守会, Tsukimori Clinic]
    replace_with: "[Client_B]"
  - rule_id: client-003
    name: 株式会社星積印刷
    aliases: [Hoshizumi]
    replace_with: "[Client_C]"
people:
  - rule_id: person-001
    name: 髙瀬真由美
    aliases: [髙瀬, Mayumi Takase]
    replace_with: "[Person_A]"
  - rule_id: person-002
    name: 渡邊航平
    aliases: [渡邊]
    replace_with: "[Person_B]"
domains:
  - rule_id: domain-001
    name: noraicorp.example
    replace_with: "[Domain_A]"
  - rule_id: domain-002
    name: tsukimori-clinic.example
    replace_with: "[Domain_B]"
