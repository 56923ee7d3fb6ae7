NAMES = ("Heads", "Tails")
