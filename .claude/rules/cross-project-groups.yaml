# yaml-language-server: $schema=../../schemas/cross-project-group.v1.json
# The fictional projects in examples/, so that the skills can be tried in this repository.
schema_version: cross-project-group.v1
groups:
  - name: PersonalTools
    description: The demo projects
    members: [my-app, noraicorp, tsukimori-clinic, invoice-cli]
