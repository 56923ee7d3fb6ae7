"""Delimited text that is written back in the encoding, separator and quoting it was read in."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from grader.errors import InputError
from grader.gradebooks.workbook import is_workbook, sheets_as_csv
from grader.text import codec_of, decode, encoding_warnings, shorten

MAX_BYTES = 32 * 2**20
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
    # What a copy is to be named with.
    suffix: str = ".csv"
    # That the encoding was guessed, if it was.
    warnings: Sequence[str] = ()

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


def readings(data: bytes, file: str, encoding: str | None = None) -> Iterator[Sheet]:
    """Each way to read the file: with each separator, and each early row as the header."""
    if len(data) > MAX_BYTES:
        raise InputError(f"{file}: the file is over the limit of {MAX_BYTES // 2**20} MB.")
    if is_workbook(data):
        texts = sheets_as_csv(data, file)
        # No LMS imports a workbook, so it is written back as CSV.
        mark = b"" if all(text.isascii() for text in texts) else codecs.BOM_UTF8
        codec, suffix, warnings = "utf-8", ".csv", []
    else:
        mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        codec = "utf-8" if mark else codec_of(data, encoding)
        try:
            # Strictly, so that the cells we do not touch are written back as they were.
            texts = [data[len(mark) :].decode(codec)]
        except UnicodeError:
            raise InputError(f"{file}: the file is not valid {codec.upper()} throughout.") from None
        suffix, warnings = PurePath(file).suffix or ".csv", encoding_warnings(data, file, encoding)
    if not any(text.strip() for text in texts):
        raise InputError(f"{file}: the file is empty.")
    for text in texts:
        ending = re.search(r"\r*\n|\r", text)
        line_end = ending[0][-2:] if ending else "\n"
        for separator, header, rows in _tables(text):
            quote_all = separator.join(f'"{cell}"' for cell in header[:2]) in text
            style = Style(mark, codec, separator, line_end, quote_all)
            yield Sheet(file, style, header, rows, suffix, warnings)


def plain_text(data: bytes, file: str, encoding: str | None = None) -> str:
    """The text of a file that may be a mere list, or of a workbook's first sheet."""
    if is_workbook(data):
        return next(filter(None, sheets_as_csv(data, file)), "").replace("\r\n", "\n")
    return decode(data, encoding)[0]


def _tables(text: str) -> Iterator[tuple[str, list[str], list[list[str]]]]:
    for separator in sorted(_SEPARATORS, key=lambda s: -text.count(s, 0, 20_000)):
        try:
            parsed = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
        except csv.Error:
            continue
        rows = [row for row in parsed if any(cell.strip() for cell in row)]
        for at, header in enumerate(rows[:_HEADER_REACH]):
            if len(header) > 1:
                yield separator, header, rows[at + 1 :]


def squared(sheet: Sheet) -> Sheet:
    """Give each row the header's width."""
    width = len(sheet.header)
    for row in sheet.rows:
        # Either would put a grade in the wrong cell, or swallow the rows that follow.
        if any(cell.strip() for cell in row[width:]):
            fault = "has more cells than the header"
        elif len(row) < width and "\n" in row[-1].replace("\r", "\n"):
            fault = "has a quotation mark that is never closed"
        else:
            continue
        raise sheet.error(f"the row that starts '{shorten(row[0], 40)}' {fault}. Export it again.")
    return replace(sheet, rows=[[*row, *[""] * width][:width] for row in sheet.rows])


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
