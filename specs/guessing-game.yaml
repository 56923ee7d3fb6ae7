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

# Each check's cases keep clear of the other rules, and `requires` covers what they cannot avoid,
# so that a student is told of one mistake once.
checks:
  - id: winning
    title: The right guess wins and ends the game
    kind: io
    points: 4
    random: &secret {min: 1, max: 100}
    hint: Pick the number with random.randint(1, 100), and count the winning guess too.
    cases:
      - name: first-try
        draws: [42]
        stdin: "42"
        stdout: |
          I am thinking of a number from 1 to 100.
          Correct! Guesses used: 1
      - name: another-first-try
        draws: [67]
        stdin: "67"
        stdout: |
          I am thinking of a number from 1 to 100.
          Correct! Guesses used: 1

  - id: clues
    title: A wrong guess is called too low or too high
    kind: io
    points: 6
    requires: [winning]
    random: *secret
    cases:
      - name: one-below
        draws: [42]
        stdin: "41\n42"
        stdout: |
          I am thinking of a number from 1 to 100.
          Too low.
          Correct! Guesses used: 2
      - name: one-above
        draws: [42]
        stdin: "43\n42"
        stdout: |
          I am thinking of a number from 1 to 100.
          Too high.
          Correct! Guesses used: 2
      - name: fewer-digits
        about: Text does not sort as numbers do.
        draws: [30]
        stdin: "9\n75\n30"
        stdout: |
          I am thinking of a number from 1 to 100.
          Too low.
          Too high.
          Correct! Guesses used: 3

  - id: range
    title: The number, and a guess, may be anything from 1 to 100
    kind: io
    points: 2
    requires: [winning]
    random: *secret
    hint: randint includes both of its ends; randrange leaves out the upper one.
    cases:
      - name: lowest
        draws: [1]
        stdin: "1"
        stdout: |
          I am thinking of a number from 1 to 100.
          Correct! Guesses used: 1
      - name: highest
        draws: [100]
        stdin: "100"
        stdout: |
          I am thinking of a number from 1 to 100.
          Correct! Guesses used: 1

  - id: out-of-range
    title: A guess out of range does not use up a try
    kind: io
    points: 3
    requires: [winning]
    random: *secret
    cases:
      - name: just-below
        draws: [42]
        stdin: "0\n42"
        stdout: |
          I am thinking of a number from 1 to 100.
          Out of range.
          Correct! Guesses used: 1
      - name: just-above
        draws: [42]
        stdin: "101\n42"
        stdout: |
          I am thinking of a number from 1 to 100.
          Out of range.
          Correct! Guesses used: 1
      - name: many-out-of-range
        draws: [42]
        stdin: "-5\n500\n0\n0\n101\n999\n-1\n42"
        stdout: |
          I am thinking of a number from 1 to 100.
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
    requires: [clues]
    random: *secret
    cases:
      - name: last-try-wins
        draws: [57]
        stdin: "50\n75\n62\n56\n59\n58\n57"
        stdout: |
          I am thinking of a number from 1 to 100.
          Too low.
          Too high.
          Too high.
          Too low.
          Too high.
          Too high.
          Correct! Guesses used: 7
      - name: out-of-guesses
        draws: [88]
        stdin: "10\n20\n30\n40\n50\n95\n90"
        stdout: |
          I am thinking of a number from 1 to 100.
          Too low.
          Too low.
          Too low.
          Too low.
          Too low.
          Too high.
          Too high.
          Out of guesses. The number was 88.

  - id: loop
    title: The program uses a loop
    kind: structure
    require: [loop]
    points: 1
