format: 1
name: blackjack
language: python
solution: solution.py
transcript:
  play: loop.py
  random: {values: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K], copies: 4, shown_by: card}
  lines:
    card: "{who} draws {rank}"
    hand: "{who} has {total}"
    bust: "{who} is bust"
    win: "{who} wins"
    push: "Push"
  fields: {who: [Player, Dealer]}
  cases:
    - {name: two-aces, draws: [A, A, 9, 9, 8], stdin: [h, s], shows: [Player has 12, Player has 21, Player wins]}
    - {name: dealer-on-17, draws: [K, 7, 10, 7], stdin: [s], shows: [Dealer has 17, Push]}
    - {name: dealer-on-16, draws: [K, Q, 10, 6, 6], stdin: [s], shows: [Dealer is bust, Player wins]}
    - {name: player-on-22, draws: [J, 5, 3, 7], stdin: [h], shows: [Player is bust, Dealer wins]}
checks:
  - {id: hands, kind: transcript, title: A hand is worth its cards with an ace as 11 or 1}
  - {id: choice, kind: transcript, title: The player hits on h and stands on s}
  - {id: bust, kind: transcript, title: A hand above 21 is bust}
  - {id: dealer, kind: transcript, title: The dealer draws to 17}
  - {id: result, kind: transcript, title: The higher hand wins}
  - {id: cards, kind: transcript, rule: dice, title: The deck is shuffled}
  - {id: format, kind: transcript, title: The output follows the sample}
