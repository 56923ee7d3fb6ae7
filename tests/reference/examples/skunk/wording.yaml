# Model-written and model-labelled.
# loses: checks that must not be "passed". may_lose: the rubric allows either verdict.
# Every other check must pass.

die-by-die:
  loses: [format, curly-stops-at-100]
  may_lose: []
  why: "Each die and the value on separate lines ('Die 1: 5', 'Die 2: 3', 'Sum: 8'); Curly's test forgets the turn points, so he rolls on past 100."
format-no-turn-line-after-skunk:
  loses: [format]
  may_lose: []
  why: "The turn-points line is missing after a skunk."
format-no-win-line:
  loses: [format]
  may_lose: []
  why: "Stops at the right turn with no win line."
initials:
  loses: [format, larry]
  may_lose: []
  why: "Initials L, C and M for the names; Larry rolls twice."
name-misspelt:
  loses: [format, winning]
  may_lose: []
  why: "Curly is spelled 'Curley' throughout; a total of exactly 100 does not win and players roll on at it (one mistake)."
name-on-each-roll:
  loses: [format, single-one]
  may_lose: []
  why: "No turn line: the name replaces 'You' on each roll line. Larry's single 1 wipes his total."
no-points-in-words:
  loses: [format]
  may_lose: []
  why: "A turn worth nothing reads 'No points for your turn'. Rules right."
no-total-lines:
  loses: [format, curly]
  may_lose: []
  why: "No total lines, and Curly rolls four times."
no-turn-line-for-moe:
  loses: [format, curly]
  may_lose: []
  why: "Moe's copy has no 'its your turn' line (his rolls follow Curly's total); Curly rolls only twice."
no-turn-points-lines:
  loses: [format, skunk]
  may_lose: []
  why: "No turn-points lines at all, and Larry's skunk leaves his total."
numbered-players:
  loses: [format, moe]
  may_lose: [turn-order]
  why: "'Player 1' to 'Player 3' with no legend; the third banks at 30. The rubric is silent on whether order can be credited with no names."
one-table:
  loses: [format]
  may_lose: []
  why: "One table for the game: a row per roll with name, dice and value, and turn and total columns on a turn's last row. The rules are right."
only-moe-reworded:
  loses: [format, skunk]
  may_lose: []
  why: "Only Moe's copy uses other words, left from the earlier assignment; Larry's skunk takes 10 off instead of resetting."
passes-the-dice:
  loses: [format]
  may_lose: []
  why: "The turn line is 'Larry passes the dice to Curly' ('Larry starts' at first). Rules right."
reworded-with-scoreboard:
  loses: [format, single-one]
  may_lose: []
  why: "Other words, a scoreboard and prompts; Curly rolls on after a single 1."
rolls-without-value:
  loses: [format, scoring]
  may_lose: []
  why: "Good rolls have no \"That's N\" (rolls with a 1 do); Larry's doubles are worth twice their sum."
scoreboard-for-total:
  loses: [format, single-one]
  may_lose: []
  why: "A scoreboard of all three after each turn replaces the total line; Moe's single 1 banks the turn's earlier points."
skunk-without-dice:
  loses: [format, curly]
  may_lose: [skunk, dice]
  why: "A skunk's line is just 'SKUNK!' with no dice; Curly holds at 15 turn points. The two 1s are never printed, so evidence for skunk (and for the pair 1 and 1) is arguable."
table-for-each-turn:
  loses: [format, curly]
  may_lose: []
  why: "A small table for each turn with columns Roll, Die 1, Die 2, Points; Curly rolls twice."
total-at-start-of-turn:
  loses: [format]
  may_lose: []
  why: "The total line comes at the start of the turn, with the old total, and not at its end. Rules right."
total-before-turn-points:
  loses: [format]
  may_lose: []
  why: "The total line comes before the turn-points line."
total-out-of-100:
  loses: [format, curly]
  may_lose: []
  why: "The total line reads 'You now have 28 out of 100, 72 to go' and the win line 'Curly reached 100 first! Final score 104'; Curly's counter allows a fourth roll."
total-shows-arithmetic:
  loses: [format, curly-stops-at-100]
  may_lose: []
  why: "The total line shows the arithmetic ('20 + 8 = 28 total'); the stop at 100 is applied only to Moe."
total-with-decimals:
  loses: [format, scoring]
  may_lose: []
  why: "The total is printed with two decimals as 'Score = 28.00'; a good turn adds one extra point to the total."
totals-after-each-round:
  loses: [format, larry]
  may_lose: []
  why: "Totals come only at the end of each round, three named lines together; Larry rolls twice."
turn-and-total-merged:
  loses: [format, curly]
  may_lose: []
  why: "Turn points and total are merged into one reworded line; Curly rolls four times."
turn-line-after-rolls:
  loses: [format, moe]
  may_lose: []
  why: "Curly's 'its your turn' line comes after his rolls instead of before them; Moe never stops until a 1."
turn-on-one-line:
  loses: [format, moe]
  may_lose: []
  why: "A whole turn on one line, 'Curly: 5+3=8 2+2=4 1+4=0 turn 0 total 28'; Moe stops after ten rolls."
turn-points-before-rolls:
  loses: [format]
  may_lose: []
  why: "The turn-points line is printed before the turn's rolls, which are saved up in a string. Rules right."
value-before-dice:
  loses: [format, skunk]
  may_lose: []
  why: "The roll's value comes before the dice ('You got 8 by rolling 5 and 3'); a skunk never resets."
win-line-names-losers:
  loses: [format]
  may_lose: []
  why: "The win line is 'Curly beat Moe and Larry with 104 points'. Rules right."
win-on-two-lines:
  loses: [format, turn-order]
  may_lose: []
  why: "The win is two lines ('GAME OVER, winner: Curly' and 'Winning score: 104'); the order is Larry, Moe, Curly."
word-misspelt:
  loses: [format]
  may_lose: []
  why: "One misspelt word, 'Total ponits'. Rules right."
