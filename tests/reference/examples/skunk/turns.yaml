# Model-written and model-labelled.
# loses: checks that must not be "passed". may_lose: the rubric allows either verdict.
# Every other check must pass.

curly-counter-not-reset:
  loses: [curly]
  may_lose: []
  why: "Not reset: Curly's roll counter is static and cleared only after a full turn, so the turn after a 1 is short."
curly-counts-last-roll-twice:
  loses: [curly]
  may_lose: []
  why: "Curly's test for 100 counts the latest roll twice, so he stops early just short of 100."
curly-holds-at-twenty:
  loses: [curly]
  may_lose: []
  why: "Curly holds once two rolls are worth 20 or more."
curly-ignores-100-on-first-roll:
  loses: [curly-stops-at-100]
  may_lose: []
  why: "Curly looks at 100 only from his second roll, so he rolls on after reaching it with his first."
curly-rolls-on-at-100-own-generator:
  loses: [curly-stops-at-100]
  may_lose: []
  why: "Dice that cannot be scripted; Curly rolls on at exactly 100, though exactly 100 wins."
curly-rolls-once:
  loses: [curly]
  may_lose: [curly-stops-at-100]
  why: "Assignment in a condition, if (i = 2): Curly rolls once. A stop at 100 cannot be told from his usual stop."
curly-test-forgets-first-roll:
  loses: [curly-stops-at-100]
  may_lose: []
  why: "After Curly's second roll the test forgets the first roll, so he can take a third at or past 100."
extra-turn-after-skunk:
  loses: [turn-order]
  may_lose: []
  why: "A player who rolls a skunk takes the next turn too. Fair dice that cannot be scripted: own LCG seeded from the clock."
first-player-at-random:
  loses: [turn-order]
  may_lose: []
  why: "The first player is drawn at random, so Larry does not always start."
larry-plays-only-once:
  loses: [turn-order]
  may_lose: []
  why: "The index wraps to 1, so Larry plays only the first turn."
larry-rolls-again-after-doubles:
  loses: [larry]
  may_lose: []
  why: "Larry rolls again after doubles; one draw for both dice."
larry-rolls-again-near-100:
  loses: [larry]
  may_lose: []
  why: "Larry takes a second roll when within four points of winning."
larry-rolls-twice:
  loses: [larry]
  may_lose: []
  why: "Larry takes a second roll."
moe-capped-at-24-rolls:
  loses: [moe]
  may_lose: []
  why: "Moe is capped at 24 rolls; he can need 25."
moe-goes-before-curly:
  loses: [turn-order]
  may_lose: []
  why: "Turns go Larry, Moe, Curly."
moe-never-rolls:
  loses: [moe]
  may_lose: []
  why: "Assignment in a condition, while (done = false): Moe never rolls. Stopping short breaks moe alone."
moe-rolls-on-at-exactly-100:
  loses: [moe]
  may_lose: []
  why: "Moe alone rolls on at exactly 100, which does win for the others; knuth_b, one draw for both, three files."
moe-skipped-near-100:
  loses: [turn-order]
  may_lose: []
  why: "Moe's turn is skipped while Curly has 95 to 99."
moe-stops-after-five:
  loses: [moe]
  may_lose: []
  why: "Moe banks after five rolls."
moe-stops-after-twelve-own-generator:
  loses: [moe]
  may_lose: []
  why: "Dice that cannot be scripted; Moe banks after 12 rolls."
moe-stops-at-99:
  loses: [moe]
  may_lose: []
  why: "Moe banks on exactly 99."
moe-tests-curlys-total:
  loses: [moe]
  may_lose: []
  why: "Moe's stop test uses Curly's total."
stop-tested-before-adding:
  loses: [curly-stops-at-100, moe]
  may_lose: []
  why: "Stop test before the update: one roll too many."
