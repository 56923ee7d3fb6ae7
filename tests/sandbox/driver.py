"""Stands in for the grader, so that tests can run it as another user, and kill it."""

import pickle
import sys
from dataclasses import replace

from grader.errors import GraderError
from grader.sandbox import open_sandbox


def main():
    while sys.stdin.buffer.peek():
        name, lacks, command = pickle.load(sys.stdin.buffer)
        try:
            sandbox = open_sandbox(name)
            answer = replace(sandbox, kernel=replace(sandbox.kernel, **lacks)).run(command)
        except GraderError as error:
            answer = error
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
