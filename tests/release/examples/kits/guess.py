import random


def play(secret, used):
    if used == 7:
        print(f"Out of guesses. The number was {secret}.")
        return
    guess = int(input())
    if not 1 <= guess <= 100:
        print("Out of range.")
        play(secret, used)
    elif guess == secret:
        print(f"Correct! Guesses used: {used + 1}")
    else:
        print("Too low." if guess < secret else "Too high.")
        play(secret, used + 1)


print("I am thinking of a number from 1 to 100.")
play(random.choice(range(1, 101)), 0)
