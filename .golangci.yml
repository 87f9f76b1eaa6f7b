version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - misspell
    - revive
    - unconvert
    - unparam
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
