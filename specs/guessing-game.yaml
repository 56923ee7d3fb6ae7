# yaml-language-server: $schema=spec.schema.json
format: 1
name: guessing-game
title: Guessing game
language: python
handout: guessing-game.md
starter: ../reference/guessing-game/starter.py
solution: ../reference/guessing-game/solution.py
classes:
  - {folder: ../fixtures/guessing-game/class, labels: ../fixtures/guessing-game/labels.yaml}

limits: {cpu_seconds: 1}

# Each check looks only at its own lines, so one mistake costs one check and other text is free.
checks:
  - id: greeting
    title: The game starts by giving the range
    kind: io
    points: 1
    random: &secret {min: 1, max: 100}
    only_lines_with: [thinking]
    cases:
      - name: greeting
        draws: [42]
        stdin: "42"
        stdout: "I am thinking of a number from 1 to 100."

  - id: winning
    title: The right guess wins and ends the game
    kind: io
    points: 4
    random: *secret
    only_lines_with: [correct, out of guesses]
    hint: Pick the number with random.randint(1, 100), and count the winning guess too.
    cases:
      - name: first-try
        draws: [42]
        stdin: "42"
        stdout: "Correct! Guesses used: 1"
      - name: third-try
        draws: [67]
        stdin: "50\n80\n67"
        stdout: "Correct! Guesses used: 3"

  - id: clues
    title: A wrong guess is called too low or too high
    kind: io
    points: 5
    random: *secret
    only_lines_with: [too low, too high]
    cases:
      - name: one-below
        draws: [42]
        stdin: "41\n42"
        stdout: "Too low."
      - name: one-above
        draws: [42]
        stdin: "43\n42"
        stdout: "Too high."
      - name: fewer-digits
        about: Text does not sort as numbers do.
        draws: [30]
        stdin: "9\n75\n30"
        stdout: |
          Too low.
          Too high.
      - name: first-try-gets-no-clue
        draws: [42]
        stdin: "42"
        stdout: ""

  - id: range
    title: The number, and a guess, may be anything from 1 to 100
    kind: io
    points: 2
    random: *secret
    only_lines_with: [correct, out of range]
    tolerance: 100  # The count of guesses is for `winning` to judge.
    hint: randint includes both of its ends; randrange leaves out the upper one.
    cases:
      - name: lowest
        draws: [1]
        stdin: "1"
        stdout: "Correct! Guesses used: 1"
      - name: highest
        draws: [100]
        stdin: "100"
        stdout: "Correct! Guesses used: 1"

  - id: out-of-range
    title: A guess out of range does not use up a try
    kind: io
    points: 3
    random: *secret
    only_lines_with: [correct, out of range]
    tolerance: 6  # Any count up to seven will do here, so only counting these guesses fails.
    cases:
      - name: just-below
        draws: [42]
        stdin: "0\n42"
        stdout: |
          Out of range.
          Correct! Guesses used: 1
      - name: just-above
        draws: [42]
        stdin: "101\n42"
        stdout: |
          Out of range.
          Correct! Guesses used: 1
      - name: many-out-of-range
        draws: [42]
        stdin: "-5\n500\n0\n0\n101\n999\n-1\n200\n42"
        stdout: |
          Out of range.
          Out of range.
          Out of range.
          Out of range.
          Out of range.
          Out of range.
          Out of range.
          Out of range.
          Correct! Guesses used: 1

  - id: seven-tries
    title: The player has exactly seven tries
    kind: io
    points: 4
    random: *secret
    only_lines_with: [correct, out of guesses]
    cases:
      - name: last-try-wins
        draws: [57]
        stdin: "50\n75\n62\n56\n59\n58\n57"
        stdout: "Correct! Guesses used: 7"
        tolerance: 100
      - name: out-of-guesses
        draws: [88]
        stdin: "10\n20\n30\n40\n50\n95\n90"
        stdout: "Out of guesses. The number was 88."

  - id: loop
    title: The program uses a loop
    kind: structure
    require: [loop]
    points: 1
