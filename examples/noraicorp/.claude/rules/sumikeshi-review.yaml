# What identifies this project, by its review. It names the client, so keep it out of git. You may edit it.
schema_version: sumikeshi-review.v1
# Words that stay, whatever a reviewer says.
keep: []
# Words that are hidden. With "in", only within those phrases.
hide:
  - { text: "NoraiCorp", kind: "client" }
  - { text: "Norai", kind: "client" }
  - { text: "ノライ", kind: "client" }
  - { text: "キザハラ技研", kind: "company" }
  - { text: "楢崎工務店", kind: "company" }
  - { text: "髙瀬", kind: "person" }
  - { text: "真由美", kind: "person" }
  - { text: "takase", kind: "person" }
  - { text: "大久保", kind: "person" }
  - { text: "渡邊", kind: "person" }
  - { text: "宮本", kind: "person" }
  - { text: "長谷川", kind: "person" }
  - { text: "Daniel", kind: "person" }
  - { text: "Okafor", kind: "person" }
  - { text: "つばめ", kind: "product" }
  - { text: "名古屋支店", kind: "place" }
  - { text: "大阪", kind: "place", in: ["大阪の倉庫"] }
  - { text: "portal.noraicorp.example", kind: "id" }
# Credentials, as hashes under a key in the home folder.
secrets: []
# Passages that no other project is shown. Delete a line to show one.
withheld: []
# Passages that have been reviewed. Delete a line to have one reviewed again.
passages:
  - { id: "6a40181db15d45e2c33b" }
  - { id: "7af5dd194d35ec7a279c" }
  - { id: "1ab916abd8d2606ced1b" }
  - { id: "3dd9e4888fc9ed4a3a52" }
  - { id: "61574a3a82a8366a5615" }
  - { id: "881aada2d4aff272bab0" }
  - { id: "cb69bed7ef368d37b58c" }
  - { id: "e007dd0fccb6fa5263dd" }
  - { id: "7c49bbf2b78432d98062" }
  - { id: "fb5a2ceaf3cab068d761" }
  - { id: "1555f0c02b19de53ab20" }
  - { id: "5070f2472235b1a88014" }
  - { id: "ce7f2dd7932114935627", keep: ["建材"] }
  - { id: "1588879630bc5f967692" }
  - { id: "c63a1040b030179ca13b" }
  - { id: "cd0f3f8a8ef7ef9cec50" }
  - { id: "5cdf4dd9e88d201c3468" }
  - { id: "9cd75466f9ca20bf808e" }
  - { id: "670aefe5cd5adce5b999" }
  - { id: "22dce7f9f89a14bea084", keep: ["日前"] }
