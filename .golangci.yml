version: "2"

run:
  tests: true

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable:
    - gofmt

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell # No locale is set, so British prose can sit beside American APIs.
    - modernize
    - nolintlint
    - revive
    - thelper
    - unconvert
    - unparam
    - usetesting

  settings:
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln

    gocritic:
      enabled-checks:
        - initClause # A change of state belongs on a line of its own.
      disabled-checks:
        - mapKey # Tests of trimming have spaces in their keys on purpose.

    nolintlint:
      require-explanation: true
      require-specific: true

    # Who may import whom, outside tests. A package name is a prefix unless it
    # ends in $. In a lax rule, the longer of an allow and a deny wins.
    depguard:
      rules:
        pure-engines:
          files: ["${config-path}/bowling/**", "${config-path}/battleship/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: io/ioutil, desc: engines read no files }
            - { pkg: os, desc: engines touch no files or terminal }
            - { pkg: syscall, desc: engines touch no files or terminal }
            - { pkg: log, desc: engines return errors and print nothing }
            - { pkg: net, desc: engines use no network }
            - { pkg: time, desc: engines read no clock }
            - { pkg: math/rand$, desc: take a *rand.Rand from math/rand/v2 }
            - { pkg: crypto/rand, desc: take a *rand.Rand from math/rand/v2 }
        bowling:
          files: ["${config-path}/bowling/**", "!$test"]
          list-mode: strict
          allow: [$gostd, arcade/bowling$]
        battleship:
          files: ["${config-path}/battleship/**", "!$test"]
          list-mode: strict
          allow: [$gostd, arcade/battleship$]
        leaves:
          files: ["**/assets/*.go", "**/ui/internal/kit/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: arcade, desc: assets and kit import nothing of the project }
        store:
          files: ["**/ui/internal/store/**", "!$test"]
          list-mode: lax
          allow: [arcade/battleship, arcade/bowling]
          deny:
            - { pkg: arcade, desc: the store knows only the engines }
        bowling-room:
          files: ["**/ui/internal/bowling/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: arcade/battleship, desc: one game knows nothing of another }
            - { pkg: arcade/ui/internal/battleship, desc: one game knows nothing of another }
        battleship-room:
          files: ["**/ui/internal/battleship/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: arcade/bowling, desc: one game knows nothing of another }
            - { pkg: arcade/ui/internal/bowling, desc: one game knows nothing of another }
        main:
          files: ["${config-path}/main.go"]
          list-mode: strict
          allow: [$gostd, arcade/ui/cli$]
        harness:
          files: [$all, "!$test"]
          list-mode: lax
          deny:
            - { pkg: arcade/ui/internal/ptytest, desc: the harness is for tests }
