def letter(mark):
    return "A" if mark >= 80 else "B" if mark >= 50 else "F"


def passes(mark):
    return mark >= 50


if __name__ == "__main__":
    marks = [int(word) for word in input("Marks: ").split()]
    print("Mean:", round(sum(marks) / len(marks), 2))
