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
    - forbidigo
    - gocritic
    - intrange
    - lll
    - misspell # No locale is set, so British prose can sit beside American APIs.
    - modernize
    - nolintlint
    - revive
    - thelper
    - unconvert
    - unparam
    - usetesting

  exclusions:
    rules:
      - { linters: [forbidigo], path: _test\.go$ }
      - { linters: [forbidigo], text: holds no game, path-except: screens/ }
      - { linters: [forbidigo], text: no clock, path-except: ^(bowling|battleship)/ }
      - { linters: [forbidigo], text: process's own, path: ^(main\.go|ui/cli/|ui/e2e/) }

  settings:
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln

    # What depguard cannot say, since the engines' other names are welcome.
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^(battleship\.(Game|NewGame|RandomFleet)|bowling\.(Session|NewSession|Replay))$
          msg: a screen holds no game
        - pattern: ^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTimer|NewTicker)$
          msg: engines read no clock
        - pattern: ^(os\.(Getenv|LookupEnv|Environ|Stdin|Stdout|Stderr)|time\.Local|time\.Time\.Local)$
          msg: only main.go and ui/cli read the process's own

    gocritic:
      enabled-checks:
        - initClause # A change of state belongs on a line of its own.
      disabled-checks:
        - mapKey # Tests of trimming have spaces in their keys on purpose.

    lll:
      line-length: 120
      tab-width: 4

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
          files:
            - "**/assets/*.go"
            - "**/ui/internal/{text,dates,lists,atomicfile,simulation,testkit}/**"
            - "!$test"
          list-mode: lax
          allow: [arcade/bowling/league$] # For the type of a date.
          deny:
            - { pkg: arcade, desc: these packages import nothing of the project }
        widgets:
          files: ["**/ui/internal/{kit,art}/**", "!$test"]
          list-mode: lax
          allow: [arcade/assets$, arcade/ui/internal/kit$, arcade/ui/internal/lists$, arcade/ui/internal/text$]
          deny:
            - { pkg: arcade, desc: widgets and pixels know no game }
        store:
          files: ["**/ui/internal/store/**", "!$test"]
          list-mode: lax
          allow:
            - arcade/ui/internal/atomicfile$
            - arcade/ui/internal/dates$
            - arcade/ui/internal/lists$
            - arcade/ui/internal/notify$
          deny:
            - { pkg: arcade, desc: the store knows no game }
        table:
          files: ["**/ui/internal/table/**", "!$test"]
          list-mode: strict
          allow: [$gostd, arcade/ui/internal/store$, arcade/ui/internal/notify$]
        sshd:
          files: ["**/ui/internal/sshd/**", "!$test"]
          list-mode: lax
          allow: [arcade/ui/internal/atomicfile$, arcade/ui/internal/lists$]
          deny:
            - { pkg: arcade, desc: the SSH server knows no game }
        friends:
          files: ["**/ui/internal/friends/*.go", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - golang.org/x/crypto/bcrypt$
            - arcade/assets$
            - arcade/ui/internal/text$
            - arcade/ui/internal/lists$
            - arcade/ui/internal/store$
            - arcade/ui/internal/notify$
            - arcade/ui/internal/table$
        no-game:
          files: ["**/ui/internal/{friends,game,library,menu,records,rivals}/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: arcade/battleship, desc: this package serves every game alike }
            - { pkg: arcade/bowling, desc: this package serves every game alike }
            - { pkg: arcade/ui/internal/battleship, desc: this package serves every game alike }
            - { pkg: arcade/ui/internal/bowling, desc: this package serves every game alike }
        matches:
          files: ["**/ui/internal/*/{match,record,seasons}/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - arcade/battleship
            - arcade/bowling
            - arcade/ui/internal/bowling/record$
            - arcade/ui/internal/bowling/seasons$
            - arcade/ui/internal/dates$
            - arcade/ui/internal/friends$
            - arcade/ui/internal/lists$
            - arcade/ui/internal/rivals$
            - arcade/ui/internal/store$
            - arcade/ui/internal/table$
            - arcade/ui/internal/text$
        screens:
          files: ["**/ui/internal/{battleship,bowling}/{screens,leaguescreens,draw}/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: arcade/ui/internal/store, desc: a screen holds no file }
            - { pkg: os, desc: a screen holds no file }
            - { pkg: arcade/ui/internal/table, desc: a screen has only the seat that it is given }
            - { pkg: arcade/battleship/ai, desc: a screen holds no computer player }
            - { pkg: math/rand, desc: a screen holds no source of chance }
            - { pkg: crypto/rand, desc: a screen holds no source of chance }
        files:
          files: ["**/ui/internal/bowling/{importer,merge,export}/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: arcade/ui/internal/kit, desc: reading and writing files needs no widgets }
        bowling-only:
          files: ["**/ui/internal/bowling/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: arcade/battleship, desc: one game knows nothing of another }
            - { pkg: arcade/ui/internal/battleship, desc: one game knows nothing of another }
        battleship-only:
          files: ["**/ui/internal/battleship/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: arcade/bowling, desc: one game knows nothing of another }
            - { pkg: arcade/ui/internal/bowling, desc: one game knows nothing of another }
        main:
          files: ["${config-path}/main.go"]
          list-mode: strict
          allow: [$gostd, arcade/ui/cli$]
        testkit:
          files: [$all, "!$test"]
          list-mode: lax
          deny:
            - { pkg: arcade/ui/internal/testkit, desc: the test kit is for tests }
