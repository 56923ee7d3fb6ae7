from hypothesis import given
from hypothesis import strategies as st

from grader import diff
from grader.text import decode, visible

LINES = st.lists(st.sampled_from(["a", "b", "c", "d"]), max_size=12)


@given(LINES, LINES)
def test_a_diff_holds_both_sides(expected, actual):
    rows = diff.compare(expected, actual)
    assert [row.text for row in rows if row.mark != "+"] == expected
    assert [row.text for row in rows if row.mark != "-"] == actual


@given(st.integers(0, 2000), st.integers(0, 2000))
def test_the_differing_part_is_never_cut_off(before, after):
    wanted, got = diff.changed(
        1, "x" * before + "A" + "x" * after, "x" * before + "B" + "x" * after
    )
    assert "A" in wanted.text
    assert "B" in got.text
    assert len(got.text) <= diff.WIDTH + 2


def test_invisible_differences_are_spelt_out():
    assert [row.text for row in diff.changed(1, "a b", "a\tb ")] == ["a·b", "a\\tb·"]
    assert diff.changed(1, "a", "a\u200b")[1].text == "a\\u200b"


@given(st.text())
def test_no_text_can_act_on_a_terminal(text):
    assert visible(text).replace("\n", "").isprintable()


@given(st.text("abc é’\n", min_size=1), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
def test_a_file_reads_the_same_however_it_was_saved(text, encoding):
    assert decode(text.replace("\n", "\r\n").encode(encoding), "cp1252")[0] == text


def test_a_line_that_moved_is_shown_at_both_places():
    rows = diff.excerpt(diff.compare(["a", "b", "c"], ["b", "a", "c"]))
    assert sorted(row.mark for row in rows) == [" ", " ", "+", "-"]
