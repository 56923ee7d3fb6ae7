"""An Excel workbook's sheets, each as the CSV that Excel would save."""

import csv
import io
import re
import warnings
import zipfile
from datetime import datetime
from typing import Any

from grader.errors import InputError

MAX_UNPACKED_BYTES = 100 * 2**20
# Empty cells and rows count, as a small file can claim any number of them.
MAX_CELLS = 5_000_000


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0"))


def sheets_as_csv(data: bytes, file: str) -> list[str]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(info.file_size for info in archive.infolist())
        if unpacked > MAX_UNPACKED_BYTES:
            limit = MAX_UNPACKED_BYTES // 2**20
            raise InputError(f"{file}: the workbook unpacks to over the limit of {limit} MB.")
        with warnings.catch_warnings():
            # They are about styles and extensions, which are not read.
            warnings.simplefilter("ignore")
            return _read(data, file)
    except InputError:
        raise
    except Exception:
        # A damaged workbook raises nearly anything.
        raise InputError(
            f"{file}: this is not an .xlsx workbook, or is damaged, or has a password. "
            "Save it as CSV."
        ) from None


def _read(data: bytes, file: str) -> list[str]:
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    texts, cells = [], 0
    sheet: Any
    for sheet in sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible"):
        # Some programs write a wrong size, and rows past it would be dropped.
        sheet.reset_dimensions()
        rows = []
        for row in sheet.iter_rows():
            cells += len(row) + 1
            _check_size(cells, file)
            values = ["" if cell.value is None else _shown(cell) for cell in row]
            while values and not values[-1]:
                values.pop()
            if values:
                rows.append(values)
        width = max(map(len, rows), default=0)
        cells += sum(width - len(row) for row in rows)
        _check_size(cells, file)
        text = io.StringIO()
        csv.writer(text).writerows([*row, *[""] * (width - len(row))] for row in rows)
        texts.append(text.getvalue())
    return texts


def _check_size(cells: int, file: str) -> None:
    if cells > MAX_CELLS:
        raise InputError(f"{file}: the workbook is over the limit of {MAX_CELLS:,} cells.")


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    if isinstance(value, int | float) and not isinstance(value, bool):
        # An id keeps its leading zeros only in the cell's format.
        width = len(cell.number_format) if re.fullmatch("0+", cell.number_format or "") else 0
        return f"{value:.15g}".zfill(width)
    return str(value)
