# Model-written and model-labelled.
# loses: checks that must not be "passed". may_lose: the rubric allows either verdict.
# Every other check must pass.

finishes-the-round:
  loses: [winning]
  may_lose: []
  why: "The others still take their turns after Larry or Curly reaches 100."
larry-needs-101:
  loses: [winning]
  may_lose: []
  why: "Only Larry plays on after ending a turn on exactly 100."
leader-wins-after-ten-rounds:
  loses: [winning]
  may_lose: []
  why: "After ten rounds the leader is declared the winner, below 100."
line-always-says-100:
  loses: [winning]
  may_lose: []
  why: "The win line gives 100 whatever the total is."
line-gives-another-total:
  loses: [winning]
  may_lose: []
  why: "When Larry wins, the win line gives Curly's total; dice by rejection and division."
line-gives-garbage:
  loses: [winning]
  may_lose: [format]
  undefined: true
  why: "A missing return whose value is used: the win line gives garbage for the total (undefined, so format is open)."
moe-announced-as-curly:
  loses: [winning]
  may_lose: []
  why: "When Moe wins, the win line names Curly."
ninety-nine-wins:
  loses: [winning]
  may_lose: []
  why: "A turn ending on 99 wins; the stopping rules use 100; rand_r dice."
only-exactly-100-wins:
  loses: [winning]
  may_lose: []
  why: "Only exactly 100 wins, so games run on long past 100; nothing later in such a game is judged."
over-100-everywhere:
  loses: [winning]
  may_lose: []
  why: "Every test needs more than 100, so Curly and Moe also roll on at exactly 100; one mistake."
play-goes-on-after-the-line:
  loses: [winning]
  may_lose: []
  why: "The round is finished after the win line, so others play on after Larry or Curly wins."
tests-turn-points-not-total:
  loses: [winning]
  may_lose: []
  why: "The win test uses the turn points in place of the total, so Larry and Curly play on past 100."
