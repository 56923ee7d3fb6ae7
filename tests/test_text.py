import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader import yamlfile
from grader.errors import InputError
from grader.text import decode, decode_output, is_encoding, is_guess

SOURCE = "#include <iostream>\nint main() {\n  int a, b;\n  // %s\n  std::cin >> a >> b;\n}\n"


@pytest.mark.parametrize(
    ("words", "codec", "name"),
    [
        ("it’s your turn", "cp1252", "Windows-1252"),
        ("20°C", "cp1252", "Windows-1252"),
        ("João Conceição, François Lefèvre, Søren Ågård", "cp1252", "Windows-1252"),
        ("Привет, мир! Это моя первая программа.", "cp1251", "Windows-1251"),
        ("二つの整数を読み込んで、合計を表示する機能", "shift_jis", "Shift-JIS"),
        ("读取两个整数并输出它们的和", "gbk", "GB18030"),
        ("두 정수를 입력 받아 합을 출력", "euc_kr", "EUC-KR"),
        ("José", "utf-8", "UTF-8"),
        ("José", "utf-8-sig", "UTF-8 with a byte-order mark"),
        ("José", "utf-16", "UTF-16"),
        ("plain", "utf-16-le", "UTF-16"),
        ("Иван", "utf-16-be", "UTF-16"),
        ("¿Play? ¡Adiós! it´s your turn. ¡SKUNK! That´s it", "cp1252", "Windows-1252"),
        ("Yahtzee™ – part one", "cp1252", "Windows-1252"),
        ("José", "utf-32", "UTF-32"),
    ],
)
def test_the_encoding_is_found_and_only_a_code_page_is_a_guess(words, codec, name):
    assert decode((SOURCE % words).encode(codec)) == (SOURCE % words, name)
    assert is_guess(name) == (not codec.startswith("utf"))


@pytest.mark.parametrize("codec", ["cp1250", "utf-8", "utf-8-sig", "utf-16"])
def test_a_named_encoding_reads_its_own_files_and_leaves_unicode_alone(codec):
    assert decode("Wałęsa, Łukasz\r\n".encode(codec), "windows-1250")[0] == "Wałęsa, Łukasz\n"


def test_a_stray_byte_does_not_turn_the_mark_into_text():
    assert decode(codecs.BOM_UTF8 + b"int a; // caf\xe9\n")[0].startswith("int a; // caf")


def test_only_encodings_of_text_can_be_named():
    names = ["Shift-JIS", "latin1", "base64", "klingon", "", "a\0", "idna"]
    assert [name for name in names if is_encoding(name)] == ["Shift-JIS", "latin1"]


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.text(st.characters(codec="utf-8")), st.binary())
def test_output_is_read_exactly_and_no_bytes_are_refused(text, junk):
    assert decode_output(text.encode()) == text
    assert decode_output(b"Sum: 5\n" + junk).startswith("Sum: 5\n")
    assert "\r" not in decode(junk)[0]


def test_output_in_one_byte_text_is_western():
    assert decode_output("it’s 20°C\r\n".encode("cp1252")) == "it’s 20°C\r\n"


def test_yaml_merge_keys_yield_to_own_keys_then_to_earlier_ones():
    text = b"a: &a {x: 1, y: 1}\nb: &b {<<: *a, y: 2, z: 2}\nc: {z: 3, <<: [*b, *a]}\nd: {'<<': 4}"
    loaded = yamlfile.load(text, "f", {}).value
    assert (loaded["c"], loaded["d"]) == ({"x": 1, "y": 2, "z": 3}, {"<<": 4})


@pytest.mark.parametrize("text", [b"a: &a {<<: *a}", b"a: {<<: 3}"])
def test_a_merge_that_cannot_be_made_is_named(text):
    with pytest.raises(InputError, match="f:1: '<<'"):
        yamlfile.load(text, "f", {})
