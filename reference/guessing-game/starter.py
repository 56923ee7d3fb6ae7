"""Guessing game: give the player seven tries to find the secret number."""

import random

secret = random.randint(1, 100)
print("I am thinking of a number from 1 to 100.")
guess = int(input("Your guess: "))
