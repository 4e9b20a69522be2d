schema_version: cross-project-group.v1
groups:
  - name: PersonalTools
    description: 自分のアプリと、設計を参考にしたい案件
    members:
      - my-app
      - noraicorp
      - tsukimori-clinic
      - invoice-cli
