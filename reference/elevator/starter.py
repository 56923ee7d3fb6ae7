"""Elevator: a class that keeps track of its trips, and a program to ride it."""


class Elevator:
    def __init__(self, top: int) -> None:
        self.top = top
        self.floor = 0


def main() -> None:
    input("Where to? ")


if __name__ == "__main__":
    main()
