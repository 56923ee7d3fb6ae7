from grader.plugin import Event


def play(draws, rules):
    heads = 0
    for _ in range(rules["tosses"]):
        tails = next(draws)
        heads += 1 - tails
        yield Event("toss", {"side": "Tails" if tails else "Heads", "heads": heads})
