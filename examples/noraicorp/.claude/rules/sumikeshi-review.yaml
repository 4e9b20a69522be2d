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
# Where passages have them, in case that key is lost.
secrets_at: []
# Passages that no other project is shown. Delete a line to show one.
withheld: []
# Passages that have been reviewed. Delete a line to have one reviewed again.
passages:
  - { id: "6a40181db1b226abde13" }
  - { id: "7af5dd194d9740355f42" }
  - { id: "1ab916abd8e11d72bf3f" }
  - { id: "3dd9e4888f6444f760a4" }
  - { id: "61574a3a82cc05f1aaed" }
  - { id: "881aada2d4136f57c1be" }
  - { id: "cb69bed7efe6f047d8f1" }
  - { id: "e007dd0fccb90a9d8e7c" }
  - { id: "7c49bbf2b72f51238764" }
  - { id: "fb5a2ceaf329aafe1250" }
  - { id: "1555f0c02bd9e5649e24" }
  - { id: "5070f24722a785968b64" }
  - { id: "ce7f2dd79398fe825e59", keep: ["建材"] }
  - { id: "1588879630eba03687c8" }
  - { id: "c63a1040b0ab25649f6d" }
  - { id: "cd0f3f8a8eb64008c7b9" }
  - { id: "5cdf4dd9e8ebc55b404b" }
  - { id: "9cd75466f9cea90a91d9" }
  - { id: "670aefe5cd855ca7a8f3" }
  - { id: "22dce7f9f88db0c287bf", keep: ["日前"] }
