# yaml-language-server: $schema=spec.schema.json
format: 1
name: c-functions
title: C functions
language: c
handout: c-functions.md
starter: ../reference/c-functions/starter.c
solution: ../reference/c-functions/solution.c
classes:
  - {folder: ../fixtures/c-functions/class, labels: ../fixtures/c-functions/labels.yaml}

limits: {cpu_seconds: 1}

checks:
  - id: leap-year
    kind: function
    points: 4
    function: is_leap_year
    parameters:
      - {name: year, type: int, values: {min: 1600, max: 2400}}
    returns: bool
    noun: year
    partial_credit: 0.5
    hint: 1900 was not a leap year, but 2000 was.
    answers: "../fixtures/c-functions/answers.yaml"

  - id: count-vowels
    kind: function
    points: 4
    function: count_vowels
    parameters:
      - {name: text, type: string}
    returns: int
    partial_credit: 0.5
    cases:
      - {args: [""], returns: 0}
      - {args: ["a"], returns: 1}
      - {args: ["rhythm"], returns: 0}
      - {args: ["banana"], returns: 3}
      - {args: ["Ice cream, 2 scoops!"], returns: 6}
      - {args: ["abcdefghijklmnopqrstuvwxyz"], returns: 5}
      - {args: ["ABCDEFGHIJKLMNOPQRSTUVWXYZ"], returns: 5}
      - {args: ["a ee iiii oooooooo uuuuuuuuuuuuuuuu"], returns: 31}

  - id: mean
    kind: function
    points: 4
    function: mean
    parameters:
      - &values {name: values, type: "int[]"}
      - &count {name: count, type: int, length_of: values}
    returns: double
    tolerance: 0.0001
    partial_credit: 0.5
    hint: Dividing one int by another drops the fraction.
    cases:
      - {args: [[]], returns: 0.0}
      - {args: [[7]], returns: 7.0}
      - {args: [[1, 2]], returns: 1.5}
      - {args: [[2, 4, 9]], returns: 5.0}
      - {args: [[-3, -4]], returns: -3.5}
      - {args: [[10, 0, -5, 20, 3, 1]], returns: 4.83333333333333}

  - id: min-max
    kind: function
    points: 4
    function: min_max
    parameters:
      - *values
      - *count
      - {name: low, type: int, reference: true}
      - {name: high, type: int, reference: true}
    partial_credit: 0.5
    hint: Start from the first value, not from 0 or from what low and high hold.
    cases:
      - {args: [[5], 0, 9], after: {low: 5, high: 5}}
      - {args: [[3, 9, 4], 0, 0], after: {low: 3, high: 9}}
      - {args: [[9, 4, 3], 0, 0], after: {low: 3, high: 9}}
      - {args: [[4, 1, 6, 8], 0, 99], after: {low: 1, high: 8}}
      - {args: [[-7, -2, -5], 0, 0], after: {low: -7, high: -2}}
      - {args: [[2000000, 1000000], 0, 0], after: {low: 1000000, high: 2000000}}
      - {args: [[-2000000, -1000000], 0, 0], after: {low: -2000000, high: -1000000}}
      - {args: [[], 11, 12], about: With no values neither one changes., after: {low: 11, high: 12}}

  - id: digit-sum
    kind: function
    points: 2
    function: digit_sum
    parameters:
      - {name: n, type: int}
    returns: int
    cases:
      - {args: [0], returns: 0}
      - {args: [1], returns: 1}
      - {args: [9], returns: 9}
      - {args: [10], returns: 1}
      - {args: [1984], returns: 22}
      - {args: [50006], returns: 11}
      - {args: [2147483647], returns: 46}

  - id: recursion
    title: digit_sum calls itself, and uses no loop
    kind: structure
    points: 2
    within: digit_sum
    require: [recursion]
    forbid: [loop]
