format: 1
name: coin
title: Tossing a coin
language: python
solution: ../reference/coin/solution.py
model: ../reference/coin/model.py
classes:
  - {folder: ../fixtures/coin/class, labels: ../fixtures/coin/labels.yaml}
transcript:
  referee: ../reference/coin/referee.py
  lines: {toss: "{side}, {heads} heads so far"}
  fields: {side: [Heads, Tails]}
  random: {min: 0, max: 1}
  rules: {tosses: 6}
  fixtures: ../fixtures/coin/games.yaml
checks:
  - {id: count, kind: transcript, title: Heads are counted, points: 5}
