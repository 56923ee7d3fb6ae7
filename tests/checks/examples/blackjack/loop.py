def worth(cards):
    total = sum(1 if card == "A" else 10 if card in ("J", "Q", "K") else card for card in cards)
    return total + 10 if "A" in cards and total <= 11 else total


def play(t, rules):
    hands = {"Player": [], "Dealer": []}

    def deal(who):
        hands[who].append(t.drawn("card", who=who)["rank"])

    def count(who):
        right = worth(hands[who])
        total = t.shows("hands", "hand", f"{hands[who]} is worth {right}.", who=who, total=right)["total"]
        why = f"{who} has {total}, and only more than 21 is bust."
        if t.next_is("bust", "bust", total > 21, why):
            t.shows("bust", "bust", why, who=who)
            return 0
        return total

    for who in ("Player", "Player", "Dealer"):
        deal(who)
    while player := count("Player"):
        answer = t.asks("choice", "The player is asked until bust.", "h" if player < 16 else "s")
        if not t.next_is("choice", "card", answer == "h", f"The player typed {answer}.", who="Player"):
            break
        deal("Player")
    dealer = 1
    while player:
        deal("Dealer")
        dealer = count("Dealer")
        why = f"The dealer has {dealer}, and draws below 17."
        if not dealer or not t.next_is("dealer", "card", dealer < 17, why, who="Dealer"):
            break
    why = f"The player has {player or 'gone bust'}, and the dealer {dealer or 'has gone bust'}."
    if t.next_is("result", "push", player == dealer, why):
        t.shows("result", "push", why)
    else:
        t.shows("result", "win", why, who="Player" if player > dealer else "Dealer")
