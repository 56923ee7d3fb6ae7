# Model-written and model-labelled.
# loses: checks that must not be "passed". may_lose: the rubric allows either verdict.
# Every other check must pass.

ambiguous-count:
  loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value]
  may_lose: []
  why: "A global count with algorithm included and using namespace std is ambiguous in every standard. It compiles nowhere, so all seven are skipped."
comment-never-closed:
  loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value]
  may_lose: []
  why: "The pasted output's comment is never closed, so the file does not compile (though text appended with a comment in it would close it)."
defined-twice:
  loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value]
  may_lose: []
  why: "fullHouse is defined twice (the stub was left in), behind UTF-16, stdafx.h and void main. It compiles nowhere."
int-for-array:
  loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value]
  may_lose: []
  why: "howMany is passed dice[0] in place of the array, an error that only -fpermissive lets by; conio.h, void main. It compiles nowhere, so all seven are skipped."
last-brace-missing:
  loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value]
  may_lose: []
  why: "The last function's closing brace is missing, at the very end of the file where a driver would be appended. It compiles nowhere."
main-misspells-a-call:
  loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value]
  may_lose: []
  why: "All seven are right, but main misspells one call as fullhouse; no graded function is missing. It compiles nowhere."
main-omits-an-argument:
  loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value]
  may_lose: []
  why: "sumOfValue is right and present, but main calls it with one argument. It compiles nowhere, and a catch-all overload must not hide that."
no-using-namespace:
  loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value]
  may_lose: []
  why: "There is no using namespace std, yet cout and sort are unqualified: no header mends that; void main. It compiles nowhere, so all seven are skipped."
own-header-absent:
  loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value]
  may_lose: []
  why: "Its own dice.h, with NUM_DICE and the starter functions, was not handed in; that is not one of Visual Studio's headers. It compiles nowhere, so all seven are skipped."
pasted-prose:
  loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value]
  may_lose: []
  why: "Chatbot prose and code fences pasted in: does not compile."
size-out-of-scope:
  loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value]
  may_lose: []
  why: "sumOfValue loops to size, which is declared only inside main: the error looks like the C++17 clash and is not. It compiles nowhere, so all seven are skipped."
smart-quotes:
  loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value]
  may_lose: []
  why: "Smart quotes round a string in main, not in a comment: it compiles nowhere, so all seven are skipped."
used-before-declared:
  loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value]
  may_lose: []
  why: "All seven are written, but below main with no prototypes: they are not missing, they are used before declaration. It compiles nowhere, so all seven are skipped."
