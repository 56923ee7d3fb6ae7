# yaml-language-server: $schema=spec.schema.json
format: 1
name: skunk
title: Skunk
language: cpp
handout: skunk.md
starter: ../reference/skunk/starter.cpp
solution: ../reference/skunk/solution.cpp
model: ../reference/skunk/model.py
classes:
  - {folder: ../fixtures/skunk/class, labels: ../fixtures/skunk/labels.yaml}

limits: {cpu_seconds: 1, memory_mb: 256, output_kb: 1024}

transcript:
  referee: ../reference/skunk/referee.py
  fixtures:
    - ../fixtures/skunk/transcripts.yaml
    - ../fixtures/skunk/skunk-cases.yaml
    - ../fixtures/skunk/boundary-cases.yaml
  random: {min: 1, max: 6, together: 2}
  # Games with unscripted dice go on until every situation has come up, within this budget.
  seeded_runs: {at_least: 6, at_most: 2000}
  # What is typed if a program pauses, or offers another game.
  replies: ["", "n", "y"]
  lines:
    turn: "{player}, its your turn"
    roll: "    You rolled {first} and {second}. That's {value}"
    turn_points: "That's {points} points for your turn"
    total: "Total points = {total}\n"
    win: "{player} won the game with {total} points"
  fields:
    player: [Larry, Curly, Moe]
    value: [number, SKUNK]
  rules:
    target: 100
    players:
      - {name: Larry, rolls: 1, check: larry}
      - {name: Curly, rolls: 3, check: curly, stop_check: curly-stops-at-100}
      - {name: Moe, check: moe}
    allow_total_before_win: true

checks:
  - id: turn-order
    title: Turns go Larry, Curly, Moe
    kind: transcript
    points: 5
  - id: larry
    title: Larry rolls once a turn
    kind: transcript
    points: 5
  - id: curly
    title: Curly rolls three times a turn
    kind: transcript
    points: 6
  - id: curly-stops-at-100
    title: Curly stops as soon as he reaches 100
    kind: transcript
    points: 2
  - id: moe
    title: Moe rolls until a 1 comes up or he reaches 100
    kind: transcript
    points: 8
  - id: dice
    title: Each roll is two fresh dice, from 1 to 6
    kind: transcript
    points: 2
  - id: scoring
    title: Rolls add up to the turn, and turns to the total
    kind: transcript
    points: 10
  - id: single-one
    title: A single 1 ends the turn and cancels its points
    kind: transcript
    points: 10
  - id: skunk
    title: Two 1s wipe out the player's total
    kind: transcript
    points: 14
  - id: winning
    title: The first turn that ends on 100 or more wins
    kind: transcript
    points: 8
  - id: format
    title: The output follows the sample
    kind: transcript
    # "exact" also holds spaces, capitals, punctuation and extra text against the program.
    match: tolerant
    points: 10
  - id: four-functions
    title: There are at least four functions, counting main
    kind: structure
    rule: functions
    at_least: 4
    points: 4
  - id: reference-parameter
    title: A function has a reference parameter
    kind: structure
    require: [reference-parameter]
    points: 4
  - id: default-argument
    title: A function has a default argument
    kind: structure
    require: [default-argument]
    points: 4
  - id: prototypes
    title: Functions are declared above main and defined below it
    kind: structure
    rule: prototypes
    points: 4
  - id: no-globals
    title: There are no global variables
    kind: structure
    rule: no-globals
    points: 4
