"""Delimited text that is written back in the encoding, separator and quoting it was read in."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from grader.errors import InputError
from grader.text import decode

MAX_BYTES = 32 * 2**20
# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_WORKBOOKS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
_SEPARATORS = ",;\t|"
_HEADER_REACH = 30
_FORMULA = re.compile(r"[\t\r]|\s*[-=+@＝＋－＠]")
_DECIMAL = re.compile(r"-?(?:\d[\d,. ]*)?([.,])(\d+)")


@dataclass(frozen=True)
class Style:
    mark: bytes
    codec: str
    separator: str
    line_end: str
    quote_all: bool

    def write(self, rows: Iterable[Sequence[str]]) -> bytes:
        lines = []
        for row in rows:
            line = io.StringIO()
            # Written with CRLF so that a cell holding either character is quoted.
            csv.writer(
                line,
                delimiter=self.separator,
                quoting=csv.QUOTE_ALL if self.quote_all else csv.QUOTE_MINIMAL,
            ).writerow(row)
            lines.append(line.getvalue()[:-2] + self.line_end)
        return self.mark + "".join(lines).encode(self.codec, "replace")


@dataclass(frozen=True)
class Sheet:
    """A header and the rows under it, less the empty ones."""

    file: str
    style: Style
    header: Sequence[str]
    rows: Sequence[Sequence[str]]

    def find(self, *titles: str) -> int | None:
        """The first column with one of these titles, whatever its case and spacing."""
        wanted = {squeeze(title) for title in titles}
        return next((n for n, cell in enumerate(self.header) if squeeze(cell) in wanted), None)

    def find_all(self, *titles: str) -> list[int]:
        return [column for column in map(self.find, titles) if column is not None]

    def error(self, message: str) -> InputError:
        return InputError(f"{self.file}: {message}")


def squeeze(title: str) -> str:
    return re.sub(r"[\s_\ufeff]", "", unicodedata.normalize("NFKC", title)).casefold()


def readings(data: bytes, file: str) -> Iterator[Sheet]:
    """Each way to read the file: with each separator, and each early row as the header."""
    if len(data) > MAX_BYTES:
        raise InputError(f"{file}: the file is over the limit of {MAX_BYTES // 2**20} MB.")
    if data.startswith(_WORKBOOKS):
        raise InputError(f"{file}: this is a workbook or a zip, not text. Save it as CSV.")
    mark, codec, text = _decode(data, file)
    if not text.strip():
        raise InputError(f"{file}: the file is empty.")
    ending = re.search(r"\r*\n|\r", text)
    line_end = ending[0][-2:] if ending else "\n"
    for separator in sorted(_SEPARATORS, key=lambda s: -text.count(s, 0, 20_000)):
        try:
            parsed = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
        except csv.Error:
            continue
        rows = [row for row in parsed if any(cell.strip() for cell in row)]
        for at, header in enumerate(rows[:_HEADER_REACH]):
            if len(header) > 1:
                quote_all = separator.join(f'"{cell}"' for cell in header[:2]) in text
                style = Style(mark, codec, separator, line_end, quote_all)
                yield Sheet(file, style, header, rows[at + 1 :])


def _decode(data: bytes, file: str) -> tuple[bytes, str, str]:
    """Unlike `text.decode`, this loses nothing, so the cells we do not touch stay as they were."""
    mark, codec = next((pair for pair in _MARKS if data.startswith(pair[0])), (b"", ""))
    if not codec and decode(data[:2000])[1] == "UTF-16":
        codec = "utf-16-le" if data[0] else "utf-16-be"
    for candidate in [codec] if codec else ["utf-8", "cp1252", "latin-1"]:
        try:
            return mark, candidate, data[len(mark) :].decode(candidate)
        except UnicodeDecodeError:
            continue
    raise InputError(f"{file}: the file is damaged: it is not valid {codec.upper()} throughout.")


def decimal_mark(cells: Iterable[str], separator: str) -> str:
    """The mark that the file's numbers use. One like 1,000 could be either, and has no say."""
    numbers = (_DECIMAL.fullmatch(cell.strip()) for cell in cells)
    marks = [number[1] for number in numbers if number and len(number[2]) != 3]
    if not marks:
        # Spreadsheets separate with semicolons just where the comma is the decimal mark.
        return "," if separator == ";" else "."
    return max(".,", key=marks.count)


def read_number(text: str, mark: str) -> float | None:
    plain = re.sub(r"[\s']", "", text)
    if not re.fullmatch(r"-?[0-9.,]*[0-9]", plain):
        return None
    found = _DECIMAL.fullmatch(plain)
    if not found or (len(found[2]) == 3 and found[1] != mark):
        return float(re.sub("[.,]", "", plain))
    return float(f"{re.sub('[.,]', '', plain[: found.start(1)])}.{found[2]}")


def inert_cell(text: str) -> str:
    """Keep a spreadsheet from running text as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text
