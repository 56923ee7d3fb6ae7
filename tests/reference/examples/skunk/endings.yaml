# Model-written and model-labelled.
# loses: checks that must not be "passed". may_lose: the rubric allows either verdict.
# Every other check must pass.

ok-buffered-then-crashes:
  loses: []
  may_lose: []
  why: "Prints the whole game at the end, then aborts while tidying up: a note."
ok-busy-wait:
  loses: []
  may_lose: []
  why: "An uninitialised counter that never reaches the output; pauses by a short busy-wait on clock()."
ok-closing-pause-spins:
  loses: []
  may_lose: []
  why: "The closing pause waits for a newline and spins at end of input; a pause after a complete game is a note."
ok-play-again:
  loses: []
  may_lose: []
  why: "Asks to play again after a complete game; with no input the answer stays y, so new games follow."
ok-unused-missing-return:
  loses: []
  may_lose: []
  why: "announce is declared int, returns nothing, and nobody uses its value."
crashes-on-moes-eleventh-roll:
  loses: [moe]
  may_lose: [winning, format]
  why: "Room for ten rolls a turn, so Moe's eleventh aborts the program."
hangs-after-skunk:
  loses: [skunk]
  may_lose: [winning, format]
  why: "Spins for many seconds after a skunk with points to lose, and never clears them."
missing-semicolon-after-struct:
  loses: [turn-order, larry, curly, curly-stops-at-100, moe, dice, scoring, single-one, skunk, winning, format]
  may_lose: []
  why: "Does not compile; the five structure checks hold."
