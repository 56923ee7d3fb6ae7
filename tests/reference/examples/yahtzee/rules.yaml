# Model-written and model-labelled.
# loses: checks that must not be "passed". may_lose: the rubric allows either verdict.
# Every other check must pass.

asks-for-its-parameter:
  loses: [five-of-a-kind, sum-of-value]
  may_lose: []
  why: "fiveOfAKind follows the handout's three-dice comment; sumOfValue ignores its parameter and asks the user."
chained-equals:
  loses: [five-of-a-kind, large-straight]
  may_lose: []
  why: "Chained == in fiveOfAKind; a precedence slip gives 40 to any hand with a 6."
five-of-a-kind-returns-sum:
  loses: [five-of-a-kind]
  may_lose: []
  why: "Returns the sum, not 50 (6 wrong hands)."
full-house-always-scores:
  loses: [full-house]
  may_lose: []
  why: "An assignment in the condition gives every hand 25 (7,476 wrong hands)."
full-house-needs-no-pair:
  loses: [four-of-a-kind, full-house]
  may_lose: []
  why: "fullHouse takes any triple (>= 2 matches the triple itself) and fourOfAKind sums only four dice; a stale .o, .gch and .bak lie beside the program."
large-straight-wrong-constant:
  loses: [large-straight]
  may_lose: []
  why: "A large straight scores 45 (240 wrong hands)."
rerolls-and-sizeof-pointer:
  loses: [three-of-a-kind, sum-of-value]
  may_lose: []
  why: "threeOfAKind re-rolls the hand and sumOfValue takes sizeof a pointer; a .cpp.txt with a mark, bare CR ends and sort without its header."
run-counter-not-reset:
  loses: [small-straight, large-straight]
  may_lose: []
  why: "The shared run counter survives a gap, so any four or five different faces score."
small-straight-missed-with-spare-one:
  loses: [small-straight]
  may_lose: []
  why: "The run must start at the lowest die, so 1 3 4 5 6 is missed (120 wrong hands)."
two-faces-and-large-not-small:
  loses: [full-house, small-straight]
  may_lose: []
  why: "Chatbot, three files: any two faces make a full house (150 hands), and a large straight is refused as a small one (240)."
wrong-on-one-hand:
  loses: [large-straight]
  may_lose: []
  why: "Four files; 3 4 5 6 1, in that order alone, is taken for a large straight (1 wrong hand)."
