# Model-written and model-labelled.
# loses: checks that must not be "passed". may_lose: the rubric allows either verdict.
# Every other check must pass.

ok-const-pointer-bit-masks:
  loses: []
  may_lose: []
  why: "const int * parameters; bit masks; NUM_DICE is a macro."
ok-converting-classes:
  loses: []
  may_lose: []
  why: "The array converts to a home-made span (needs a real array) or a vector subclass; two results are a struct that converts to int."
ok-defaults-only-in-header:
  loses: []
  may_lose: []
  why: "Each scorer has an extra parameter whose default is only in the header, which main.cpp includes and score.cpp does not; the handout's call compiles."
ok-function-objects:
  loses: []
  may_lose: []
  why: "The scorers are global std::function objects and a function pointer; the handout's calls compile and are right."
ok-made-by-macros:
  loses: []
  may_lose: []
  why: "Macros generate main and six extern C scorers, which print; a .CPP file."
ok-main-without-return:
  loses: []
  may_lose: []
  why: "Standard containers; main ends without a return."
ok-namespace-opened-by-main:
  loses: []
  may_lose: []
  why: "Scorers are defined as game::name in a second source (sort without its header); main.cpp has using namespace game and makes the handout's calls."
ok-odd-signatures:
  loses: []
  may_lose: []
  why: "An array reference, a template, a default argument, a trailing return type, long and double results."
ok-other-number-types:
  loses: []
  may_lose: []
  why: "Right answers as float, long double, unsigned short, size_t, int16_t, unsigned long long and double."
ok-overloads:
  loses: []
  may_lose: []
  why: "Overloads and extra default arguments; the handout's call picks a right one each time."
ok-static-functions:
  loses: []
  may_lose: []
  why: "Every function is static."
ok-unnamed-namespace-and-define:
  loses: []
  may_lose: []
  why: "Scorers in an unnamed namespace, extern C, static, and one renamed by a #define; main is a function try block. Every handout call compiles."
definition-differs-from-prototype:
  loses: [three-of-a-kind, sum-of-value]
  may_lose: []
  why: "The prototypes are the handout's, but threeOfAKind is defined with an extra parameter and sumOfValue on a vector, so both called functions have no body."
extra-size-parameter:
  loses: [three-of-a-kind, four-of-a-kind, sum-of-value]
  may_lose: []
  why: "threeOfAKind, fourOfAKind and sumOfValue take a required size argument and main passes it; the global size also clashes from C++17; void main."
prints-in-place-of-returning:
  loses: [five-of-a-kind, full-house]
  may_lose: []
  why: "fiveOfAKind is void and prints its score; fullHouse returns a sentence."
returns-a-fraction:
  loses: [four-of-a-kind, five-of-a-kind]
  may_lose: []
  why: "fourOfAKind returns a double that is 0.5 too high (right only if truncated); fiveOfAKind returns 50 as a bool, so 1."
swapped-parameters-and-vector:
  loses: [five-of-a-kind, sum-of-value]
  may_lose: []
  why: "The handout's calls compile against neither sumOfValue, which takes the value first, nor fiveOfAKind, which takes a vector."
