# Model-written and model-labelled.
# loses: checks that must not be "passed". may_lose: the rubric allows either verdict.
# Every other check must pass.

ok-pauses-on-every-call:
  loses: []
  may_lose: []
  why: "Big-endian UTF-16; scorers call Sleep, system(pause), system(cls), _getch and cin.get on every hand (46,656 times in sumOfValue)."
ok-prints-binary:
  loses: []
  may_lose: []
  why: "Scorers print digits with no newline, NULs, escapes, wide text and non-UTF-8 bytes, change cout's state and reopen stdout. Printing is accepted."
ok-prints-inside:
  loses: []
  may_lose: []
  why: "Every function prints, sometimes numbers with no newline."
ok-prints-megabytes:
  loses: []
  may_lose: []
  why: "Every call draws the dice with endl and logs to cerr: about 45 MB in all. Printing inside a function is accepted."
ok-reads-input:
  loses: []
  may_lose: []
  why: "Reads a name before main and optional input inside the scorers, prints to both streams, and a helper calls main; the answers never depend on input."
ok-sleeps:
  loses: []
  may_lose: []
  why: "Every scorer sleeps: sleep_for, sleep_until on two clocks, clock_nanosleep, usleep. Sleeping takes no time."
ok-slow:
  loses: []
  may_lose: []
  why: "Slow but right: a regex built on every call, and straights by trying every permutation. No call takes more than about a millisecond."
ok-waits-for-enter:
  loses: []
  may_lose: []
  why: "Scorers wait for Enter with cin.ignore and getchar; fiveOfAKind spins on clock() for 50 ms on its six scoring hands."
calls-exit:
  loses: [five-of-a-kind]
  may_lose: []
  why: "fiveOfAKind calls exit(0) on the six hands of five alike."
divides-by-zero-and-null-pointer:
  loses: [full-house, large-straight]
  may_lose: []
  why: "fullHouse divides by zero on five alike (6 hands); largeStraight reads through a null pointer on every large straight (240)."
endless-recursion-on-sixes:
  loses: [sum-of-value]
  may_lose: []
  why: "sumOfValue overflows the stack on five 6s (1 call)."
exits-on-first-and-last-call:
  loses: [five-of-a-kind, sum-of-value]
  may_lose: []
  why: "One call each ends the process with status 0: fiveOfAKind on the very last hand, sumOfValue on the very first call."
fails-an-assert:
  loses: [four-of-a-kind, full-house]
  may_lose: []
  why: "fullHouse asserts on six hands whose answer is 0, fourOfAKind exits on 66666 only; largeStraight's assert always holds."
floods-at-end-of-input:
  loses: [full-house]
  may_lose: []
  why: "fullHouse prompts until it reads y: at end of input it floods (it gives up and exits after two million prompts). The three functions after it are right."
hangs-on-some-hands:
  loses: [full-house]
  may_lose: []
  why: "fullHouse loops for ever on three alike without a pair, such as 1 1 1 2 3 (1,200 hands)."
throws-on-many-hands:
  loses: [three-of-a-kind, full-house]
  may_lose: []
  why: "threeOfAKind throws out_of_range on most hands with a 6 (far more than 20); fullHouse throws a const char * on six hands whose answer is 0."
