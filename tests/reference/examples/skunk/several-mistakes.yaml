# Model-written and model-labelled.
# loses: checks that must not be "passed". may_lose: the rubric allows either verdict.
# Every other check must pass.

negative-total-and-no-reset:
  loses: [scoring, skunk]
  may_lose: []
  why: "Larry's good turn is subtracted from his total, which goes negative. Curly's reset is total == 0, so his skunk leaves his total. Fair dice that cannot be scripted: (rand() >> 4) % 6."
order-and-wrong-wipe:
  loses: [skunk, turn-order]
  may_lose: []
  why: "A skunk wipes the next player's total in place of the roller's. The first player is chosen by a die."
scoring-and-curly-past-100:
  loses: [scoring, curly-stops-at-100]
  may_lose: []
  why: "The roll counter is added to the turn points with each good roll, so turns are too high and stops come early. The stop at 100 applies only to the player without a limit, so Curly rolls on."
scoring-and-win-line:
  loses: [scoring, winning]
  may_lose: []
  why: "Moe's first good roll is left out of his turn points, so he rolls on past a true 100 and wins with too little. Moe's win line names Larry."
single-one-and-skunk-swapped:
  loses: [single-one, skunk]
  may_lose: []
  why: "Curly's copy has the one-1 test swallow the skunk (shown as 0, total kept); Larry's single 1 is called SKUNK though his total stays."
skunk-dice-and-format:
  loses: [skunk, dice, format]
  may_lose: []
  why: "Larry's skunk line reports the lost total as his turn points; Curly's second die is rand() % 6 + 2; Moe's copy says 'Total score' in place of 'Total points'."
skunk-larry-and-winning:
  loses: [skunk, larry, winning]
  may_lose: []
  why: "Curly rolls on after a skunk; Larry rolls again after a roll worth under 6; Larry's win line prints Moe's total."
sum-starts-high-and-plays-on:
  loses: [scoring, winning]
  may_lose: []
  why: "The turn's sum starts from the roll limit for Larry and Curly, so their good turns are 1 and 3 too high; stopping early, even before a first roll when that close to 100, has the same cause. Curly's result is thrown away, so play goes on after his win line."
zero-face-no-reference-no-default:
  loses: [dice, reference-parameter, default-argument]
  may_lose: []
  why: "The dice show 0 to 5; no reference parameter; no default argument."
