# Model-written and model-labelled.
# loses: checks that must not be "passed". may_lose: the rubric allows either verdict.
# Every other check must pass.

ok-main-calls-missing-starter:
  loses: []
  may_lose: []
  why: "main calls the two starter functions, which are declared and never defined; all seven are right."
all-commented-out:
  loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value]
  may_lose: []
  why: "All seven definitions are inside one block comment; the prototypes and main's calls remain. All are missing."
called-through-a-table:
  loses: [large-straight]
  may_lose: []
  why: "largeStraight has only a prototype, and main calls it through a global table of function pointers."
helper-never-defined:
  loses: [small-straight, large-straight]
  may_lose: []
  why: "Both straights call a helper that is declared and never defined; the file compiles and the other five are right."
main-calls-undeclared:
  loses: [full-house, sum-of-value]
  may_lose: []
  why: "fullHouse and sumOfValue are neither declared nor written; main calls them in assert, auto, max, switch, to_string and with ::. They fail alone."
missing-function:
  loses: [small-straight]
  may_lose: []
  why: "smallStraight appears nowhere."
near-misses-called-by-main:
  loses: [full-house, small-straight]
  may_lose: []
  why: "Near misses full_house (main calls the undeclared fullHouse three ways) and smallStraigth (passed as a pointer). The other five are right."
only-a-static-member:
  loses: [small-straight, large-straight]
  may_lose: []
  why: "smallStraight exists only as a static member, which the handout's call cannot reach; the large straight is a lambda of another name inside main."
prototype-without-definition:
  loses: [full-house]
  may_lose: []
  why: "fullHouse is declared and called from main but never defined, so the file compiles and does not link."
source-not-handed-in:
  loses: [full-house]
  may_lose: []
  why: "helpers.cpp was not handed in: main needs a function and a variable from it, and fullHouse needs sortDice two calls down. The file compiles; the other six are right."
variables-of-those-names:
  loses: [full-house, small-straight]
  may_lose: []
  why: "fullHouse and smallStraight are global ints that main fills from checkFullHouse and checkSmall, so those two functions are missing; _tmain, INT_MAX."
