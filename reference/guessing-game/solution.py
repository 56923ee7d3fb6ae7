"""The player has seven tries to find a number from 1 to 100."""

import random

LOWEST = 1
HIGHEST = 100
TRIES = 7


def read_guess() -> int:
    while True:
        guess = int(input("Your guess: "))
        if LOWEST <= guess <= HIGHEST:
            return guess
        print("Out of range.")


def main() -> None:
    secret = random.randint(LOWEST, HIGHEST)
    print(f"I am thinking of a number from {LOWEST} to {HIGHEST}.")
    for used in range(1, TRIES + 1):
        guess = read_guess()
        if guess == secret:
            print(f"Correct! Guesses used: {used}")
            return
        print("Too low." if guess < secret else "Too high.")
    print(f"Out of guesses. The number was {secret}.")


main()
