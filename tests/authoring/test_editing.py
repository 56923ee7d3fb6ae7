import codecs

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.editing import edit
from grader.errors import InputError
from grader.text import decode

BEFORE = """\
# Café
cases:
  - stdin: 010  # kept as written
    # About the next one.

  - {stdin: 'b'}  # flow
  - stdin: |
      c

  - {}
  - stdout:  # to fill
    args: [x]
  - stdout: |  # old
      stale
      text
    hidden: yes
last: 1"""
AFTER = """\
# Café
cases:
  - stdin: 010  # kept as written
    stdout: |
      one
        two
    # About the next one.

  - {stdin: 'b', stdout: "x\\ny"}  # flow
  - stdin: |
      c
    stdout: "no"

  - {returns: [1.5, true], after: {a: "1"}}
  - stdout: |2-  # to fill
       *
      **
    args: [x]
  - stdout: "new"  # old
    hidden: yes
last: 1"""
CHANGES = {
    ("cases", 0, "stdout"): "one\n  two\n",
    ("cases", 1, "stdout"): "x\ny",
    ("cases", 2, "stdout"): "no",
    ("cases", 3, "returns"): [1.5, True],
    ("cases", 3, "after"): {"a": "1"},
    ("cases", 4, "stdout"): " *\n**",
    ("cases", 5, "stdout"): "new",
}


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "codec"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "cp1252"),
    ],
)
def test_only_the_values_change(newline, mark, codec):
    def saved(text):
        return mark + text.replace("\n", newline).encode(codec)

    assert edit(saved(BEFORE), CHANGES, "spec.yaml") == saved(AFTER)


@given(
    st.text(st.sampled_from("a \n\n#:\"'\\\t\r\0\x85é😀\ufeff\u2028-|")),
    st.integers(0, 5),
    st.sampled_from(["utf-8", "cp1252"]),
)
def test_any_text_reads_back(text, case, codec):
    edited = edit(BEFORE.encode(codec), {("cases", case, "stdout"): text}, "spec.yaml")
    wanted = yaml.safe_load(BEFORE)
    wanted["cases"][case]["stdout"] = text
    assert yaml.safe_load(decode(edited)[0]) == wanted


def test_a_case_that_ends_in_an_alias_is_extended_in_its_own_place():
    text = b"- args: &same [1]\n- args: *same\n"
    edited = edit(text, {(1, "returns"): 2}, "spec.yaml")
    assert edited == text + b"  returns: 2\n"


def test_a_shared_case_is_filled_once_or_not_at_all():
    text = b"- &case {stdin: a}\n- *case\n"
    assert edit(text, {(0, "n"): 1, (1, "n"): 1}, "f") == b"- &case {stdin: a, n: 1}\n- *case\n"
    with pytest.raises(InputError, match="anchor"):
        edit(text, {(0, "n"): 1, (1, "n"): 2}, "f")
