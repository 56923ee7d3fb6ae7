"""Elevator: a class that keeps track of its trips, and a program to ride it."""


class Elevator:
    def __init__(self, top: int) -> None:
        self.top = top
        self.floor = 0
        self._up = 0
        self._down = 0
        self._stops: dict[int, int] = {}

    def go_to(self, floor: int) -> None:
        if floor < 0 or floor > self.top:
            raise ValueError(f"there is no floor {floor}")
        self._up += max(floor - self.floor, 0)
        self._down += max(self.floor - floor, 0)
        self._stops[floor] = self._stops.get(floor, 0) + 1
        self.floor = floor

    def travelled(self) -> tuple[int, int]:
        return self._up, self._down

    def stops(self) -> dict[int, int]:
        return dict(self._stops)

    def __str__(self) -> str:
        return f"Floor {self.floor} of {self.top}"


def main() -> None:
    elevator = Elevator(9)
    while (answer := input("Where to? ")) != "quit":
        try:
            elevator.go_to(int(answer))
        except ValueError:
            print("That is not a floor.")
        else:
            print(f"Doors open at {elevator.floor}.")


if __name__ == "__main__":
    main()
