format: 1
name: marks
title: Marks
language: python
solution: ../reference/marks/solution.py
model: ../reference/marks/model.py
limits: {cpu_seconds: 3}
classes:
  - {folder: ../fixtures/marks/class, labels: ../fixtures/marks/labels.yaml}
checks:
  - id: mean
    title: Prints the mean
    kind: io
    points: 6
    tolerance: 0.01
    hint: Divide with / and not with //.
    fixtures: ../fixtures/marks/mean.yaml
  - id: letter
    kind: function
    points: 4
    function: letter
    parameters: [{name: mark, type: int, values: {min: 0, max: 100}}]
    returns: string
    partial_credit: 0.5
    answers: "../fixtures/marks/answers.yaml"
  - id: passes
    kind: function
    points: 2
    function: passes
    parameters: [{name: mark, type: int, values: {min: 0, max: 100}}]
    returns: bool
    model: passes
    misconceptions:
      - {id: strict, model: passes_above, title: Fails a mark of exactly 50, says: 50 is a pass.}
