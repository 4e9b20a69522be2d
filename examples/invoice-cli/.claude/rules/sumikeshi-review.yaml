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
# Passages that no other project is shown. Delete a line to show one.
withheld: []
# Passages that have been reviewed. Delete a line to have one reviewed again.
passages:
  - { id: "92a04c081e918de00a53" }
  - { id: "3bf351b59785bd6db662", keep: ["2 円"] }
  - { id: "e4f2a1980886dd3ba588" }
  - { id: "6c71d164b372f8529bf3" }
  - { id: "9f6dcab028e6e032dd15" }
  - { id: "c0b0748ee795aa3ec56a" }
  - { id: "87e6a5b0a69f62cddb8d" }
  - { id: "785dabf0aa8bb0d1d842" }
  - { id: "d86db3c37cd3963bb993" }
  - { id: "753cb5767da6d6d36b33", keep: ["Fukuoka"] }
  - { id: "f270a837b176cff26b47" }
  - { id: "237aa340c7f946e8a63a" }
  - { id: "43602c2af23de46b089f" }
  - { id: "107acd589d5656d28ac5" }
  - { id: "3bc10a5e03d3ba70a8dd" }
  - { id: "0e35db13fed20495ee72" }
