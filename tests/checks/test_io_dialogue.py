import pytest

from tests.checks.programs import failures, grade_text, io_check

QUIZ = io_check(
    {
        "dialogue": [
            {"see": "Welcome"},
            {"type": "x", "then": "asks-again"},
            {"type": "7", "see": "Too low"},
            {"type": "11", "see": "Too high"},
            {"type": "9", "see": "Right", "then": "ends"},
        ]
    },
    {"dialogue": [{"type": "1", "see": "Too low"}]},
)
PYTHON = """print("Welcome")
while True:
    typed = input("Guess: ")
    if not typed.isdigit():
        continue
    if typed == "9":
        break
    print("Too low." if int(typed) < 9 else "Too high.")
print("Right!")
"""
LOOP = """int main() { int n = 0; char s[9]; SET_UP; puts("Welcome");
while (n != 9) { printf("Guess: "); READ; puts(n < 9 ? "Too low" : n > 9 ? "Too high" : "Right"); }
}"""
CIN = "if (!(std::cin >> n)) { std::cin.clear(); std::cin.ignore(99, 10); continue; }"


@pytest.mark.parametrize(
    ("language", "set_up", "read"),
    [
        ("c", "", 'if (scanf("%d", &n) != 1) { while (getchar() != 10); continue; }'),
        ("c", "", 'fgets(s, 9, stdin); if (sscanf(s, "%d", &n) != 1) continue'),
        ("cpp", "", CIN),
        ("cpp", "std::ios::sync_with_stdio(false)", CIN),
    ],
)
def test_each_way_of_reading_is_followed(language, set_up, read):
    header = "#include <stdio.h>\n" + ("#include <iostream>\n" if language == "cpp" else "")
    source = header + LOOP.replace("SET_UP", set_up).replace("READ", read)
    result = grade_text(source, [QUIZ], language)
    assert (failures(result), result.notes) == ({}, ())


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("", "", None),
        ('"Right!")', '"Right!")\ninput("Press Enter to quit")', None),
        ("continue", "exit()", 'After "x" was typed, your program should ask again, but it ended'),
        ("continue", "int(typed)", "crashed: ValueError"),
        ("continue", "import turtle; turtle.forward(9)", "crashed: it tried to open a window"),
        ("< 9", "> 9", 'was typed, your program should print "Too low", but it did not'),
        ('"Right!")', '"Right!")\ninput("Again? ")', "should end, but it waited for more input"),
        ('"Right!"', '"Not right!"', 'should print "Right"'),
        ('" if int(typed) < 9 else "', " ", 'should print "Too high"'),
        ('"Welcome"', '"Hello"', 'At the start, your program should print "Welcome"'),
    ],
)
def test_the_first_step_that_goes_wrong_is_told(old, new, said):
    (check,) = grade_text(PYTHON.replace(old, new), [QUIZ]).checks
    assert (check.status == "passed") == (said is None)
    assert (said or "") in check.message


def test_the_conversation_is_shown_as_a_terminal_would():
    (check,) = grade_text(PYTHON.replace("< 9", "> 9"), [QUIZ]).checks
    assert [row.text for row in check.diff] == ["Guess: «1»", "Too high.", "Guess: "]
