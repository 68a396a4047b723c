version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errname
    - errorlint
    - gocheckcompilerdirectives
    - gocritic
    - intrange
    - lll
    - misspell
    - nilerr
    - nolintlint
    - paralleltest
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    lll:
      line-length: 100
    paralleltest:
      ignore-missing-subtests: true
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
    paths:
      - node_modules

formatters:
  enable:
    - gofmt
    - goimports

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
