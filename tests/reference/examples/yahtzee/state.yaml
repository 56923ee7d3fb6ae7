# Model-written and model-labelled.
# loses: checks that must not be "passed". may_lose: the rubric allows either verdict.
# Every other check must pass.

ok-global-constructor:
  loses: []
  may_lose: []
  why: "The points table is a global built by a constructor in a second source that holds no scorer; a global's destructor pauses."
ok-global-tally-cleared:
  loses: []
  may_lose: []
  why: "Globals with everyday names; the tally is cleared on every call."
ok-leaks:
  loses: []
  may_lose: []
  why: "Leaks up to 48 MB, uses delete for new[], and writes an unchecked debug file; every answer is right and sanitizers never decide."
ok-missing-return-optimised:
  loses: []
  may_lose: []
  why: "Two helpers lack a return that nobody uses (a note), under a pasted optimize pragma that makes plain g++ 12 miscompile them; largeStraight throws and catches its own exception."
ok-reads-past-the-array:
  loses: []
  may_lose: []
  why: "largeStraight reads d[5] but never depends on it: reported, and costs nothing."
ok-writes-past-the-array:
  loses: []
  may_lose: []
  why: "Reads dice[-1] and dice[5], and writes dice[5]; with a fresh zero-padded array on each call every answer is right."
flag-set-by-another-function:
  loses: [full-house]
  may_lose: []
  why: "fullHouse relies on a flag that only threeOfAKind sets, so in its own process it always gives 0."
global-sum-never-cleared:
  loses: [sum-of-value]
  may_lose: []
  why: "sumOfValue adds to a global, so it is right only on its first calls."
no-return-when-not-five-alike:
  loses: [five-of-a-kind]
  may_lose: []
  why: "fiveOfAKind has no return for a hand that does not score, and that value is used."
padding-changes-answers:
  loses: [five-of-a-kind, small-straight]
  may_lose: []
  why: "Three read past the array: the padding zero makes 0123 a small straight and spoils fiveOfAKind, but adds nothing to fourOfAKind's sum."
static-flags-kept-between-calls:
  loses: [full-house]
  may_lose: []
  why: "fullHouse keeps its flags, so once it has seen a three and a pair every hand scores."
table-filled-by-main:
  loses: [small-straight, large-straight]
  may_lose: []
  why: "The straights' patterns are filled in only by main, so both always give 0 when called alone."
uninitialised-sums:
  loses: [three-of-a-kind, sum-of-value]
  may_lose: []
  why: "Uninitialised sums, which the non-zero fill makes wrong."
