import random
import sys

runs = 0


def twice(n):
    return 2 * n


def main():
    global runs
    task = int(input())
    if task == 1:
        print(int(input("a: ")) + int(input("b: ")))
    if task == 2:
        runs += 1
        print(runs)
    if task == 3:
        for _ in range(12):
            print(random.randint(1, 6), end="")
    if task == 4:
        print("bye")
        sys.exit(3)
    while task == 5:
        pass
    while task == 6:
        print("again")
    if task == 7:
        raise ValueError(task)
    if task == 8:
        open(sys.argv[1], "w").write(open("in.txt").read())


if __name__ == "__main__":
    main()
