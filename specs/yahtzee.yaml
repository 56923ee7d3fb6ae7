# yaml-language-server: $schema=spec.schema.json
format: 1
name: yahtzee
title: Yahtzee
language: cpp
handout: yahtzee.md
starter: ../reference/yahtzee/starter.cpp
solution: ../reference/yahtzee/solution.cpp
model: ../reference/yahtzee/model.py
classes:
  - {folder: ../fixtures/yahtzee/class, labels: ../fixtures/yahtzee/labels.yaml}

limits: {cpu_seconds: 1, memory_mb: 512}

# Every hand is tried, so these mutants differ from the solution only on dice that do not exist.
waivers:
  - {function: (top level), from: NUM_FACES = 6, to: NUM_FACES = 7, reason: No die shows 7.}
  - {function: hasGroup, from: face = 1, to: face = 0, reason: No die shows 0.}
  - {function: hasRun, from: face = 1, to: face = 0, reason: No die shows 0.}

checks:
  - id: three-of-a-kind
    kind: function
    points: 15
    function: threeOfAKind
    parameters:
      - &dice {name: dice, type: "int[5]", values: {min: 1, max: 6}}
    returns: int
    model: three_of_a_kind
    fixtures: ../fixtures/yahtzee/scores.yaml
    noun: hand
    partial_credit: 0.7
    misconceptions:
      - id: exactly-three
        model: exactly_three
        title: &exactly Needs exactly three (or four) alike, not at least that many
        says: It asks for exactly three alike, but more than three count too.
      - id: sums-matching-dice
        model: three_sums_matching
        title: Adds only the matching dice
        says: It adds only the dice that match, but the score is the sum of all five.
      - id: misses-sixes
        model: three_without_sixes
        title: Never looks at sixes
        says: All of them are sixes, so check where your loop over the faces stops.

  - id: four-of-a-kind
    kind: function
    points: 15
    function: fourOfAKind
    parameters: [*dice]
    returns: int
    model: four_of_a_kind
    fixtures: ../fixtures/yahtzee/scores.yaml
    noun: hand
    partial_credit: 0.7
    misconceptions:
      - id: exactly-four
        model: exactly_four
        title: *exactly
        says: It asks for exactly four alike, but more than four count too.
      - id: sums-matching-dice
        model: four_sums_matching
        title: Adds only the matching dice
        says: It adds only the dice that match, but the score is the sum of all five.
      - id: misses-sixes
        model: four_without_sixes
        title: Never looks at sixes
        says: All of them are sixes, so check where your loop over the faces stops.

  - id: five-of-a-kind
    kind: function
    points: 10
    function: fiveOfAKind
    parameters: [*dice]
    returns: int
    model: five_of_a_kind
    fixtures: ../fixtures/yahtzee/scores.yaml
    noun: hand
    partial_credit: 0.7
    misconceptions:
      - id: handout-slip
        model: five_from_three_dice
        title: Follows the handout's slip, three dice for five
        says: "All five dice must match. If your copy says three, the handout misled you."
        attention: true
        # Set this to true to give that reading full marks.
        accept: false
      - id: handout-slip-exactly
        model: five_from_exactly_three_dice
        title: Follows the handout's slip, as exactly three dice
        says: "All five dice must match. If your copy says three, the handout misled you."
        attention: true
      - id: returns-sum
        model: five_returns_sum
        title: Returns the sum in place of 50
        says: It returns the sum of the dice, but five of a kind is always worth 50.

  - id: full-house
    kind: function
    points: 15
    function: fullHouse
    parameters: [*dice]
    returns: int
    model: full_house
    fixtures: ../fixtures/yahtzee/scores.yaml
    noun: hand
    partial_credit: 0.7
    misconceptions:
      - id: five-alike
        model: five_alike_as_full_house
        title: Counts five of a kind as a full house
        says: It counts five of a kind as a full house, but the pair must be of another value.
      - id: any-two-faces
        model: any_two_faces
        title: Counts four and one as a full house
        says: It accepts any hand with two faces, but four and one is not a full house.
      - id: no-pair-needed
        model: full_house_without_pair
        title: Does not look for the pair
        says: It finds the three alike, but does not check that the other two are a pair.

  - id: small-straight
    kind: function
    points: 15
    function: smallStraight
    parameters: [*dice]
    returns: int
    model: small_straight
    fixtures: ../fixtures/yahtzee/scores.yaml
    noun: hand
    partial_credit: 0.7
    misconceptions:
      - id: duplicate-breaks-run
        model: duplicate_breaks_run
        title: A repeated value breaks the run
        says: All of them repeat a value inside the run.
      - id: run-from-lowest-die
        model: run_from_lowest_die
        title: The run must start at the lowest die
        says: It looks only for a run that starts at the lowest die.
      - id: large-is-not-small
        model: large_is_not_small
        title: Refuses a large straight
        says: A large straight holds a small one, so it scores here too.
      - id: ignores-gaps
        model: any_four_faces
        title: Ignores gaps in the run
        says: It accepts any four different faces. Start the count again after a gap.
      - id: returns-true
        model: small_returns_true
        title: Returns true in place of the points
        says: It returns true, which counts as 1, in place of 30 points. Make its type int.

  - id: large-straight
    kind: function
    points: 15
    function: largeStraight
    parameters: [*dice]
    returns: int
    model: large_straight
    fixtures: ../fixtures/yahtzee/scores.yaml
    noun: hand
    partial_credit: 0.7
    misconceptions:
      - id: ignores-gaps
        model: any_five_faces
        title: Ignores gaps in the run
        says: It accepts any five different faces, even with a gap between them.
      - id: returns-true
        model: large_returns_true
        title: Returns true in place of the points
        says: It returns true, which counts as 1, in place of 40 points. Make its type int.

  - id: sum-of-value
    kind: function
    points: 15
    function: sumOfValue
    parameters:
      - *dice
      - {name: value, type: int, values: {min: 1, max: 6}}
    returns: int
    model: sum_of_value
    fixtures: ../fixtures/yahtzee/scores.yaml
    partial_credit: 0.7
    misconceptions:
      - id: counts-the-dice
        model: counts_the_dice
        title: Counts the dice in place of adding them
        says: It counts the matching dice, but should add up their values.
      - id: skips-first-die
        model: skips_first_die
        title: Skips the first die
        says: It never looks at the first die, which is at index 0.
      - id: skips-last-die
        model: skips_last_die
        title: Skips the last die
        says: It never looks at the last die, which is at index 4.
