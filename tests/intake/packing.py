"""Building folders and zips from {path: contents}."""

import io
import zipfile


def as_bytes(contents):
    return contents.encode() if isinstance(contents, str) else contents


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, as_bytes(contents))
    return packed.getvalue()


def write_folder(root, files):
    root.mkdir(parents=True, exist_ok=True)
    for name, contents in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(as_bytes(contents))
    return root


def write_zip(path, files):
    path.write_bytes(zipped(files))
    return path
