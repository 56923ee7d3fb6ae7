import collections
import pathlib
import re


def main():
    text = pathlib.Path(input("File: ")).read_text().casefold()
    found = collections.Counter(re.findall(r"\S{3,}", text))
    ranked = sorted(found.items(), key=lambda item: (-item[1], item[0]))
    print(f"Words: {sum(found.values())}")
    print(f"Commonest: {ranked[0][0]}")


if __name__ == "__main__":
    main()
