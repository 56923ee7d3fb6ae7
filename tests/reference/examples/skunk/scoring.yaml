# Model-written and model-labelled.
# loses: checks that must not be "passed". may_lose: the rubric allows either verdict.
# Every other check must pass.

dice-multiplied:
  loses: [scoring]
  may_lose: []
  why: "Every good roll is shown and counted as the product of the dice; stops and the win follow those values. Fair dice that cannot be scripted: own xorshift seeded from rand."
equals-plus-for-plus-equals:
  loses: [scoring]
  may_lose: []
  why: "=+ for +=: Curly's turn is worth only his last roll; rolling on past a true 100 has the same cause. A first-roll stop is seen obeyed."
good-roll-worth-nothing:
  loses: [scoring]
  may_lose: []
  why: "Missing break in a switch: Larry's good roll falls into the single-1 case, so the turn is worth 0."
last-roll-not-added:
  loses: [scoring]
  may_lose: []
  why: "Curly stops on the roll that reaches 100 but breaks before adding it, so that turn is short and play goes on from the printed total."
loop-copies-the-player:
  loses: [scoring]
  may_lose: [single-one, skunk, curly-stops-at-100, moe, winning]
  why: "Range-for copies the player; totals never accumulate."
moe-total-passed-by-value:
  loses: [scoring]
  may_lose: []
  why: "Pass by value: Moe stops on a turn worth 100 or more, but it is not added; his printed total is 0 and play rightly goes on from that."
moe-uses-larrys-total:
  loses: [scoring]
  may_lose: [single-one, skunk, moe, winning]
  why: "Moe is given Larry's variable."
one-die-added-twice:
  loses: [scoring]
  may_lose: []
  why: "Wrong variable, d2 + d2: Moe's turn is miscounted, so he stops early or late and wins with a turn that is not the sum of his rolls."
one-pair-misvalued:
  loses: [scoring]
  may_lose: []
  why: "A typo in a lookup table makes 6 and 5 worth 12 (5 and 6 is right); dice by (rand() >> 4) % 6."
roll-shows-running-sum:
  loses: [scoring]
  may_lose: []
  why: "Each roll line shows the running turn points in place of the roll's sum; turn points and totals are right."
running-sum-added-repeatedly:
  loses: [scoring]
  may_lose: []
  why: "Rolls of 8, 11 and 9 are announced as 28 but add 8 + 19 + 28 to the total."
total-capped-at-100:
  loses: [scoring]
  may_lose: []
  why: "The total is capped at 100, on the last total line and so on the win line."
total-declared-in-loop:
  loses: [scoring]
  may_lose: []
  why: "Larry's total is declared inside the loop, so it restarts each round. The drop after a single 1 has the same cause: points do not accumulate."
total-gets-the-average:
  loses: [scoring]
  may_lose: []
  why: "The total gets the turn points divided by the number of rolls; Curly and Moe stop rightly at total plus turn of 100 but bank less."
total-printed-before-adding:
  loses: [scoring]
  may_lose: [single-one, curly, curly-stops-at-100, winning]
  why: "The total line is printed before the turn is added, so it lags the hidden total by a turn."
total-uninitialised:
  loses: [scoring]
  may_lose: []
  why: "Uninitialised total for Larry: with a non-zero fill it is garbage until his first skunk. A wrong total after an opening single 1 has the same cause."
turn-added-twice:
  loses: [scoring]
  may_lose: []
  why: "endTurn adds the turn to the total a second time, for everyone, so the win line's total is inflated too."
turn-line-shows-last-roll:
  loses: [scoring]
  may_lose: []
  why: "The turn's points are printed as the last roll alone; the total is right."
turn-points-pass-to-next-player:
  loses: [scoring]
  may_lose: []
  why: "Turn points are not cleared between players, so a good turn carries into the next player's; early stops have that cause."
turn-points-printed-as-total:
  loses: [scoring]
  may_lose: [single-one, curly, curly-stops-at-100, winning]
  why: "The total line repeats the turn's points. The hidden total is right, so by the printed state a single 1 wipes the total, Curly stops early and the win comes too soon."
turn-points-static:
  loses: [scoring]
  may_lose: []
  why: "Curly's turn points are static and carry over; his early stops come from that same cause."
turn-points-uninitialised:
  loses: [scoring]
  may_lose: []
  why: "Larry's turn points are uninitialised, so with a non-zero fill his good turns are worth garbage."
turn-replaces-total:
  loses: [scoring]
  may_lose: [curly-stops-at-100]
  why: "=+ for +=: a good turn replaces the total, for everyone; Curly can then never come near 100."
turn-starts-at-one:
  loses: [scoring]
  may_lose: []
  why: "Moe's turn points start at 1, so his winning turn and total are one too high and he stops at a true 99."
