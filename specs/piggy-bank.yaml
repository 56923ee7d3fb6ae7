# yaml-language-server: $schema=spec.schema.json
format: 1
name: piggy-bank
title: Piggy bank
language: java
handout: piggy-bank.md
starter: ../reference/piggy-bank/starter
solution: ../reference/piggy-bank/solution
classes:
  - {folder: ../fixtures/piggy-bank/class, labels: ../fixtures/piggy-bank/labels.yaml}

limits: {cpu_seconds: 1}

checks:
  - id: adding
    title: Each bank keeps its own total
    kind: steps
    points: 2
    cases:
      - steps:
          - {do: "PiggyBank mine = new PiggyBank();"}
          - {value: "mine.getCents()", is: 0}
          - {do: "mine.add(25); mine.add(10);"}
          - {value: "new PiggyBank().getCents()", is: 0}
          - {value: "mine.getCents()", is: 35}

  - id: spending
    title: A bank can be emptied, but not overdrawn
    kind: steps
    points: 3
    cases:
      - steps:
          - {do: "PiggyBank bank = new PiggyBank(); bank.add(30);"}
          - {do: "bank.spend(31);", raises: IllegalArgumentException}
          - {do: "bank.spend(12);"}
          - {value: "bank.getCents()", is: 18}
          - {do: "bank.spend(18);"}
          - {value: "bank.getCents()", is: 0}

  - id: private
    title: PiggyBank's fields are private
    kind: structure
    points: 1
    within: PiggyBank
    require: [private-field]
    forbid: [public-field]

  - id: dollars
    kind: function
    points: 3
    function: dollars
    parameters: [{name: cents, type: int}]
    returns: string
    hint: There are always two digits after the point.
    cases:
      - {args: [0], returns: "$0.00"}
      - {args: [99], returns: "$0.99"}
      - {args: [105], returns: "$1.05"}
      - {args: [250], returns: "$2.50"}
      - {args: [98765], returns: "$987.65"}

  - id: doublings
    kind: function
    points: 3
    function: doublings
    parameters: [{name: cents, type: int}, {name: goal, type: int}]
    returns: int
    cases:
      - {args: [5, 5], returns: 0}
      - {args: [9, 4], returns: 0}
      - {args: [5, 6], returns: 1}
      - {args: [3, 24], returns: 3}
      - {args: [1, 1000], returns: 10}

  - id: recursion
    title: doublings calls itself, and uses no loop
    kind: structure
    points: 1
    within: doublings
    require: [recursion]
    forbid: [loop]

  - id: commands
    title: add and quit work
    kind: io
    points: 3
    only_lines_with: [saved]
    cases:
      - {name: quit-at-once, stdin: "quit", stdout: "Saved 0 cents"}
      - {name: two-coins, stdin: "add\n25\nadd\n10\nquit", stdout: "Saved 35 cents"}

  - id: unknown
    title: An unknown command is refused, and the program asks again
    kind: io
    points: 1
    requires: [commands]
    cases:
      - name: shake
        dialogue:
          - {type: shake, see: Unknown command, then: asks-again}
          - {type: quit, then: ends}

  - id: searching
    title: search finds from 1 to 6 cents, and saves them
    kind: io
    points: 3
    requires: [commands]
    random: {min: 1, max: 6}
    only_lines_with: [found, saved]
    hint: nextInt(6) gives 0 to 5.
    cases:
      - name: highest
        draws: [6]
        stdin: "search\nquit"
        stdout: "Found 6 cents\nSaved 6 cents"
      - name: three-searches
        draws: [4, 1, 3]
        stdin: "search\nsearch\nsearch\nquit"
        stdout: "Found 4 cents\nFound 1 cents\nFound 3 cents\nSaved 8 cents"
