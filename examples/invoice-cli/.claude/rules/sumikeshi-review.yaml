# What identifies this project, by its review. It names the client, so keep it out of git. You may edit it.
schema_version: sumikeshi-review.v1
# Words that stay, whatever a reviewer says.
keep: []
# Words that are hidden. With "in", only within those phrases.
hide:
  - { text: "星積印刷", kind: "company" }
  - { text: "NoraiCorp", kind: "company" }
  - { text: "月守会", kind: "company" }
  - { text: "ﾉﾗｲ", kind: "company" }
  - { text: "三浦", kind: "person" }
  - { text: "五十嵐", kind: "person" }
  - { text: "Priya", kind: "person" }
  - { text: "Raman", kind: "person" }
# Credentials, as hashes under a key in the home folder.
secrets: []
# Where passages have them, in case that key is lost.
secrets_at: []
# Passages that no other project is shown. Delete a line to show one.
withheld: []
# Passages that have been reviewed. Delete a line to have one reviewed again.
passages:
  - { id: "92a04c081eb2cc729f60" }
  - { id: "3bf351b597d00727480f", keep: ["2 円"] }
  - { id: "e4f2a198088a63346538" }
  - { id: "6c71d164b3a8af9d9935" }
  - { id: "9f6dcab0281648732e49" }
  - { id: "c0b0748ee75aea7cb470" }
  - { id: "87e6a5b0a6287cde5c2f" }
  - { id: "785dabf0aabef44cf047" }
  - { id: "d86db3c37c4d88e25ed8" }
  - { id: "753cb5767d18edc6779f", keep: ["Fukuoka"] }
  - { id: "f270a837b13086448f56" }
  - { id: "237aa340c7e49dbcbcb0" }
  - { id: "43602c2af2db1abf1c41" }
  - { id: "107acd589d20433b1014" }
  - { id: "3bc10a5e032bd55b03dc" }
  - { id: "0e35db13fe68f466ba22" }
