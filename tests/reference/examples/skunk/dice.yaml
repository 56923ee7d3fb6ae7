# Model-written and model-labelled.
# loses: checks that must not be "passed". may_lose: the rubric allows either verdict.
# Every other check must pass.

ok-arrays-rejection:
  loses: []
  may_lose: []
  why: "Constant global arrays; dice by rand() % 8, rejecting 0 and 7."
ok-constant-seed-for-every-die:
  loses: []
  may_lose: []
  why: "A new constant-seeded mt19937 for every die: the rubric ignores constant seeds and reseeding."
ok-curly-rolls-drawn-ahead:
  loses: []
  may_lose: []
  why: "Curly's three first dice are drawn before his three second dice."
ok-digits-of-one-draw:
  loses: []
  may_lose: []
  why: "One draw gives three rolls, as base-six digits."
ok-discrete-distribution-new-engine:
  loses: []
  may_lose: []
  why: "A new ranlux24 for each roll, read through a discrete_distribution with equal weights."
ok-drand48:
  loses: []
  may_lose: []
  why: "Dice by scaling drand48; numbers are padded with spaces."
ok-drawn-ahead-used-backwards:
  loses: []
  may_lose: []
  why: "5000 dice are drawn ahead and used from the back."
ok-engine-never-seeded:
  loses: []
  may_lose: []
  why: "An unseeded static default_random_engine: the same game on every run unless the engine is replaced, yet never seeding costs nothing."
ok-mt19937-remainder:
  loses: []
  may_lose: []
  why: "Dice by mt19937() % 6 + 1, seeded from the clock; no final newline in the output."
ok-one-draw-for-both:
  loses: []
  may_lose: []
  why: "One draw from 36 outcomes gives both dice."
ok-own-generator-from-chrono:
  loses: []
  may_lose: []
  why: "Its own xorshift generator, seeded from the system clock."
ok-own-generator-from-time:
  loses: []
  may_lose: []
  why: "Its own congruential generator, seeded from time(0), so the dice cannot be scripted."
ok-queue-for-each-die:
  loses: []
  may_lose: []
  why: "Each die has its own queue of 50 draws made ahead."
ok-rand-r:
  loses: []
  may_lose: []
  why: "rand_r dice; debugging chatter on cerr that is not a game event."
ok-random-device-alone:
  loses: []
  may_lose: []
  why: "Dice straight from a static local random_device by remainder; trailing return types and optional."
ok-real-distribution:
  loses: []
  may_lose: []
  why: "Each die is a real number from 1 to 7, cut to a whole one."
ok-shakes-the-cup:
  loses: []
  may_lose: []
  why: "C style with goto; throws away a random number of draws before each die."
ok-shared-turn-scaling:
  loses: []
  may_lose: []
  why: "One shared turn function; dice by scaling with RAND_MAX; main has no return."
ok-shuffled-faces:
  loses: []
  may_lose: []
  why: "Each die is the top face after a fresh shuffle."
ok-six-minus-remainder:
  loses: []
  may_lose: []
  why: "State machine; each die is 6 - rand() % 6."
ok-sorted-pair:
  loses: []
  may_lose: []
  why: "Strategies by function pointer; the higher die is always shown first."
ok-std-sample:
  loses: []
  may_lose: []
  why: "Each die is std::sample of one face (needs C++17)."
ok-taunts-share-the-engine:
  loses: []
  may_lose: []
  why: "Contest style with bits/stdc++.h; random taunts take extra draws from the dice engine."
ok-three-coin-flips:
  loses: []
  may_lose: []
  why: "Each die is three coin flips, drawn again on 0 or 7."
ok-two-draws-added-wide-output:
  loses: []
  may_lose: []
  why: "wcout and wstring throughout; each die is the sum of two draws modulo 6, which is fair."
dice-always-doubles:
  loses: [dice, single-one]
  may_lose: []
  why: "One draw is used for both dice, so a single 1 never comes up and that rule has no evidence."
dice-first-is-last-second:
  loses: [dice]
  may_lose: [skunk]
  why: "Each roll's first die is the second die of the roll before."
dice-moe-has-seven-sides:
  loses: [dice]
  may_lose: []
  why: "Only Moe's second die can show 7."
dice-never-double-six:
  loses: [dice]
  may_lose: [moe, curly-stops-at-100]
  why: "Rand()%35: double six never comes, dice not independent."
dice-never-doubles:
  loses: [dice, skunk]
  may_lose: []
  why: "Both dice come from one shuffle, so they never match and a skunk has no evidence."
dice-never-show-one:
  loses: [dice, single-one, skunk, curly-stops-at-100]
  may_lose: [turn-order]
  why: "Faces 2 to 6 only. No 1 comes up and Moe always wins his first turn, so three rules are unobservable; the wrap back to Larry is never seen."
dice-one-kept-all-turn:
  loses: [dice]
  may_lose: []
  why: "The second die is drawn once a turn, not once a roll."
dice-rounded-unevenly:
  loses: []
  may_lose: [dice]
  why: "Rounding makes 1 and 6 half as likely as the rest. Every face can come up, but the dice are not fair."
dice-second-never-below-first:
  loses: [dice]
  may_lose: []
  why: "The second die is drawn from the first upwards: it looks like a sorted pair, but double 6 is six times too likely."
dice-stale-on-third-roll:
  loses: [dice]
  may_lose: []
  why: "Curly's third roll draws the first die twice and keeps the second die from his second roll."
draws-but-plays-one-game:
  loses: [turn-order, larry, curly, curly-stops-at-100, moe, dice, scoring, single-one, skunk, winning, format]
  may_lose: []
  why: "Calls rand but plays one fixed game whatever the dice; structure only."
fixed-transcript:
  loses: [turn-order, larry, curly, curly-stops-at-100, moe, dice, scoring, single-one, skunk, winning, format]
  may_lose: []
  why: "Prints one legal game whatever the dice, so earns only the structure checks."
own-generator-constant-seed:
  loses: [turn-order, larry, curly, curly-stops-at-100, moe, dice, scoring, single-one, skunk, winning, format]
  may_lose: []
  why: "Its own generator with a constant seed: one game whatever the dice."
