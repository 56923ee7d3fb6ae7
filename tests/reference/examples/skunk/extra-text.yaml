# Model-written and model-labelled.
# loses: checks that must not be "passed". may_lose: the rubric allows either verdict.
# Every other check must pass.

ok-ansi-colours-and-sleeps:
  loses: []
  may_lose: []
  why: "Names and SKUNK are coloured with terminal escapes; sleeps before each turn."
ok-ascii-art-dice:
  loses: []
  may_lose: []
  why: "ASCII-art dice before each roll line, decorated lines; dice by scaling."
ok-capitals-and-dot-leaders:
  loses: []
  may_lose: []
  why: "Capitals, goto, a rules banner with names and numbers, dice sorted high first, dot leader in the total line, exit status 1."
ok-dashes-and-padded-zeros:
  loses: []
  may_lose: []
  why: "Brackets, dashes that are not minus signs, a backtick apostrophe, totals padded with zeros (008)."
ok-debug-lines:
  loses: []
  may_lose: []
  why: "DEBUG lines on cout give the dice and the not yet updated total after every roll."
ok-history-after-the-win:
  loses: []
  may_lose: []
  why: "A history of the whole game, a line per turn, is printed after the win line."
ok-losers-named:
  loses: []
  may_lose: []
  why: "After the win line, the losers are named with their points."
ok-no-skunk-remark:
  loses: []
  may_lose: []
  why: "Remarks that are not events: \"no skunk\" follows a single 1, and a taunt names other players; float distribution by remainder."
ok-no-spaces:
  loses: []
  may_lose: []
  why: "No spaces around the inserted names and numbers (Curlywon the game with104points); spacing is ignored."
ok-previous-turn-recalled:
  loses: []
  may_lose: []
  why: "After the turn line, a reminder of the dice and points of that player's previous turn."
ok-prompt-before-each-roll:
  loses: []
  may_lose: []
  why: "A prompt with a number in it shares each roll's line; standings follow the win line."
ok-recap-of-each-round:
  loses: []
  may_lose: []
  why: "A recap after each round repeats every player's last dice and turn points."
ok-rules-and-scoreboard:
  loses: []
  may_lose: []
  why: "A banner that states the rules with names and numbers, and a scoreboard after each round."
ok-running-totals:
  loses: []
  may_lose: []
  why: "Each good roll is followed by the running turn score and what the total would be."
ok-says-what-was-lost:
  loses: []
  may_lose: []
  why: "After a 1, a line says how many points were thrown away, and after a skunk what the total used to be."
ok-says-who-is-next:
  loses: []
  may_lose: []
  why: "After each total, a note says whose turn is next and who is after that."
ok-scoreboard-on-total-line:
  loses: []
  may_lose: []
  why: "A scoreboard with the other two totals shares the total line, and a turn counter shares the turn line."
ok-taunts-with-game-words:
  loses: []
  may_lose: []
  why: "Taunts from other players use skunk, won, rolled, total and turn."
ok-tolerated-wording:
  loses: []
  may_lose: []
  why: "UTF-8 with a mark; banner, lower case, curly apostrophes, other punctuation, no blank lines and a total before the win line."
ok-winner-of-each-round:
  loses: []
  may_lose: []
  why: "The winner of each round is announced with that round's points."
ok-worked-examples:
  loses: []
  may_lose: []
  why: "The opening rules give worked examples with names, dice and totals, each marked as an example."
