# yaml-language-server: $schema=spec.schema.json
format: 1
name: elevator
title: Elevator
language: python
handout: elevator.md
starter: ../reference/elevator/starter.py
solution: ../reference/elevator/solution.py
classes:
  - {folder: ../fixtures/elevator/class, labels: ../fixtures/elevator/labels.yaml}

limits: {cpu_seconds: 1}

# Only `range` goes to the lowest and highest floors, and only `quitting` types quit.
checks:
  - id: moving
    title: An elevator starts at 0, and goes where it is sent
    kind: steps
    points: 2
    cases:
      - steps:
          - {do: "lift = Elevator(5)"}
          - {value: "lift.floor", is: 0}
          - {do: "lift.go_to(4); lift.go_to(2)"}
          - {value: "Elevator(5).floor", is: 0}
          - {value: "lift.floor", is: 2}

  - id: range
    title: It serves the floors from 0 to the top, and no others
    kind: steps
    points: 3
    cases:
      - name: both-ends
        steps:
          - {do: "lift = Elevator(5); lift.go_to(5)"}
          - {value: "lift.floor", is: 5}
          - {do: "lift.go_to(0)"}
          - {value: "lift.floor", is: 0}
      - name: past-both-ends
        steps:
          - {do: "lift = Elevator(5); lift.go_to(2)"}
          - {do: "lift.go_to(6)", raises: ValueError}
          - {do: "lift.go_to(-1)", raises: ValueError}
          - {value: "lift.floor", is: 2}

  - id: travelled
    title: travelled adds up the floors gone up and down
    kind: steps
    points: 3
    cases:
      - steps:
          - {do: "lift = Elevator(12)"}
          - {value: "lift.travelled()", shows: "(0, 0)"}
          - {do: "for floor in (7, 3, 8, 6): lift.go_to(floor)"}
          - {value: "lift.travelled()", is: [12, 6]}

  - id: stops
    title: Each elevator counts its own stops
    kind: steps
    points: 3
    hint: A dictionary that is made outside __init__ is shared by every elevator.
    cases:
      - steps:
          - {do: "lift = Elevator(5)"}
          - {do: "for floor in (3, 1, 3, 3): lift.go_to(floor)"}
          - {value: "lift.stops()", is: {1: 1, 3: 3}}
          - {value: "Elevator(5).stops()", is: {}}

  - id: text
    title: str gives the floor and the top floor
    kind: steps
    points: 1
    cases:
      - steps:
          - {do: "lift = Elevator(12); lift.go_to(7)"}
          - {value: "str(lift)", is: Floor 7 of 12}

  - id: riding
    title: The program goes to each floor that is typed
    kind: io
    points: 3
    cases:
      - name: two-rides
        dialogue:
          - {type: "8", see: Doors open at 8, then: asks-again}
          - {type: "1", see: Doors open at 1, then: asks-again}

  - id: bad-input
    title: After anything but a number, the program says so and asks again
    kind: io
    points: 3
    hint: int raises ValueError when its text is not a whole number.
    cases:
      - name: not-numbers
        dialogue:
          - {type: lobby, see: That is not a floor, then: asks-again}
          - {type: "2.5", see: That is not a floor, then: asks-again}
          - {type: "", see: That is not a floor, then: asks-again}

  - id: quitting
    title: quit ends the program
    kind: io
    points: 2
    cases:
      - name: quit-after-a-ride
        dialogue:
          - {type: "4", then: asks-again}
          - {type: quit, then: ends}

waivers:
  - {function: main, from: Elevator(9), to: Elevator(8), reason: The top floor is for `range` to judge.}
  - {function: main, from: Elevator(9), to: Elevator(10), reason: No number over 9 is typed.}
