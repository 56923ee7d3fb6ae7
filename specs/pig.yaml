# yaml-language-server: $schema=spec.schema.json
format: 1
name: pig
title: Pig
language: cpp
handout: pig.md
starter: ../reference/pig/starter.cpp
solution: ../reference/pig/solution.cpp
classes:
  - {folder: ../fixtures/pig/class, labels: ../fixtures/pig/labels.yaml}

limits: {cpu_seconds: 1, output_kb: 256}

transcript:
  play: ../reference/pig/pig.py
  fixtures: ../fixtures/pig/cases.yaml
  random: {min: 1, max: 6, shown_by: roll}
  seeded_runs: {at_least: 10, at_most: 600}
  lines:
    turn: "{player}, your turn"
    roll: "You rolled {die}"
    points: "Turn score: {points}"
    total: "Total: {total}"
    win: "{player} wins"
  extra_lines: any
  fields:
    player: [Ann, Bob]
  rules: {person: Ann, computer: Bob, target: 50, hold: 20}

checks:
  - {id: turn-order, kind: transcript, points: 10, title: "Ann starts, and the players alternate"}
  - {id: pig, kind: transcript, points: 15, title: "A 1 ends the turn, and the turn scores 0"}
  - {id: choice, kind: transcript, points: 15, title: Ann rolls on r and holds on h}
  - {id: hold, kind: transcript, points: 15, title: "Bob holds on 20, or when that wins"}
  - {id: scoring, kind: transcript, points: 15, title: "Rolls add up to the turn, and turns to the total"}
  - {id: winning, kind: transcript, points: 15, title: The first turn that ends on 50 or more wins}
  - {id: dice, kind: transcript, points: 10, title: "The die is fair, and is seeded once"}
  - {id: format, kind: transcript, points: 5, title: The output has every line of the sample}
