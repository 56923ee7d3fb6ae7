"""The C++ library that is not the default here."""

import shutil
from pathlib import Path

import pytest

LIBCXX = pytest.param(
    "clang++ -stdlib=libc++",
    marks=pytest.mark.skipif(
        not (shutil.which("clang++") and list(Path("/usr/lib").glob("llvm*/lib/libc++.*"))),
        reason="libc++ is not installed",
    ),
)
