# Model-written and model-labelled.
# loses: checks that must not be "passed". may_lose: the rubric allows either verdict.
# Every other check must pass.

single-one-banked-roll-by-roll:
  loses: [single-one]
  may_lose: []
  why: "Wide output; Curly banks roll by roll, so after a single 1 the turn shows 0 but the total has grown."
single-one-costs-a-point-shuffled:
  loses: [single-one]
  may_lose: []
  why: "Shuffled dice; a single 1 on Curly's third roll costs a point of his total."
single-one-curly-rolls-on:
  loses: [single-one]
  may_lose: []
  why: "Curly rolls on after a single 1; the turn is still worth 0."
single-one-larry-rolls-on:
  loses: [single-one]
  may_lose: []
  why: "Larry rolls on after a single 1 while he has no points: single-one, not larry."
single-one-missed-on-third-roll:
  loses: [single-one]
  may_lose: []
  why: "A 1 on the second die of Curly's third roll is scored as an ordinary roll."
single-one-second-die-unchecked:
  loses: [single-one]
  may_lose: []
  why: "Moe's copy tests the first die twice, so a 1 on the second die alone scores and he rolls on; dice through bind."
single-one-shown-as-other-die:
  loses: [single-one]
  may_lose: []
  why: "A roll with one 1 is shown as the other die; the turn rightly ends with 0."
single-one-shows-lost-points:
  loses: [single-one]
  may_lose: []
  why: "After a single 1 the turn-points line shows the lost points; the total rightly stays. Fair dice that cannot be scripted: (rand() >> 4) % 6."
single-one-treated-as-skunk:
  loses: [single-one]
  may_lose: []
  why: "Any 1 is shown as SKUNK and wipes the total."
single-one-wipes-total:
  loses: [single-one]
  may_lose: []
  why: "Assignment in a condition, if (ones = 2): any 1 wipes Larry's total, though a single 1 is shown as 0."
skunk-banks-turn-points:
  loses: [skunk]
  may_lose: []
  why: "Not reset: Moe's skunk leaves the turn points, which he banks; later turns follow from the printed total."
skunk-by-moe-wipes-curly:
  loses: [skunk]
  may_lose: []
  why: "A pasted line makes Moe's skunk wipe Curly's total."
skunk-curly-rolls-on:
  loses: [skunk]
  may_lose: []
  why: "Missing break after Curly's skunk, in an if/else chain: he rolls on from 0 and can bank points."
skunk-flag-never-cleared:
  loses: [skunk]
  may_lose: []
  why: "Moe's skunk flag is not reset and wipes Larry."
skunk-hidden-by-single-one:
  loses: [skunk]
  may_lose: []
  why: "The one-1 test comes first, so two 1s are shown as 0 and the total stays."
skunk-negates-total:
  loses: [skunk]
  may_lose: []
  why: "A skunk negates the total: the minus sign belongs to its number."
skunk-only-on-first-roll-own-generator:
  loses: [skunk]
  may_lose: []
  why: "Dice that cannot be scripted; Curly's total survives a skunk on his second or third roll."
skunk-reset-after-printing:
  loses: [skunk]
  may_lose: []
  why: "Larry's skunk resets only after the total line is printed: the old total is shown and his next turn starts from 0."
skunk-shown-as-minus-one:
  loses: [skunk]
  may_lose: []
  why: "Larry's skunk turn is shown as -1 points (the sentinel leaks); his total does become 0."
skunk-shown-as-zero:
  loses: [skunk]
  may_lose: []
  why: "Two 1s are shown as 0, not SKUNK, though the total is reset."
skunk-wipes-everyone:
  loses: [skunk]
  may_lose: []
  why: "A skunk wipes all three totals. Fair dice that cannot be scripted: own LCG seeded from the clock."
skunk-zero-printed-total-kept:
  loses: [skunk]
  may_lose: [scoring, single-one, winning]
  why: "Larry's skunk prints a total of 0 but keeps his points, which come back on his next turn."
