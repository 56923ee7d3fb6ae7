import random

heads = 0
for _ in range(6):
    tails = random.randint(0, 1)
    heads += 1 - tails
    print(f"{'Tails' if tails else 'Heads'}, {heads} heads so far")
