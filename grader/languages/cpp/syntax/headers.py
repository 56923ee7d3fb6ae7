"""Deciding whether an include brings in the header that a spec names."""

_C_LIBRARY = (
    *("assert", "ctype", "errno", "float", "inttypes", "limits", "locale", "math", "setjmp"),
    *("signal", "stdarg", "stdbool", "stddef", "stdint", "stdio", "stdlib", "string", "time"),
    *("wchar", "wctype"),
)
_CPP_SPELLINGS = {f"{name}.h": f"c{name}" for name in _C_LIBRARY}


def brings_in(written: str, wanted: str) -> bool:
    written, wanted = _canonical(written), _canonical(wanted)
    # This one header includes the whole standard library.
    if written == "bits/stdc++.h" and "." not in wanted:
        return True
    return f"/{written}".endswith(f"/{wanted}")


def _canonical(header: str) -> str:
    name = header.strip('<>" ').lower()
    return _CPP_SPELLINGS.get(name, name)
