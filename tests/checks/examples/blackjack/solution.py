import random

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
deck = RANKS * 4
random.shuffle(deck)


def draw():
    return deck.pop()


def value(hand):
    total = sum(11 if c == "A" else 10 if c in "JQK" else int(c) for c in hand)
    aces = hand.count("A")
    while total > 21 and aces:
        total -= 10
        aces -= 1
    return total


def give(name, hand, card):
    hand.append(card)
    print(name, "draws", card)


def is_bust(name, hand):
    print(name, "has", value(hand))
    if value(hand) > 21:
        print(name, "is bust")
    return value(hand) > 21


def winner():
    player, dealer = [], []
    first, second, up = draw(), draw(), draw()
    give("Player", player, first)
    give("Player", player, second)
    give("Dealer", dealer, up)
    while not is_bust("Player", player):
        if input("Hit or stand (h/s)? ") == "s":
            break
        give("Player", player, draw())
    else:
        return "Dealer wins"
    give("Dealer", dealer, draw())
    while not is_bust("Dealer", dealer):
        if value(dealer) >= 17:
            break
        give("Dealer", dealer, draw())
    else:
        return "Player wins"
    if value(player) == value(dealer):
        return "Push"
    return "Player wins" if value(player) > value(dealer) else "Dealer wins"


print(winner())
