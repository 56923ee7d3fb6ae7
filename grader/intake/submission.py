"""One student's files: unpacked, within limits, and without what their tools left behind."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from grader.intake import limits, names
from grader.intake.limits import Refused, Unreadable, megabytes
from grader.intake.packing import is_packed
from grader.intake.tree import Escape, File, Folder, Item, Special, clean_name, in_memory, on_disk
from grader.model import SourceFile, Submission
from grader.text import listed, shorten

# ELF, and Mach-O for one processor or several.
_EXECUTABLE_MARKS = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")
_NAMES_SHOWN = 5


def read_submission(path: Path, student: str | None = None) -> Submission:
    """Read a file, folder or zip. What is wrong with its contents goes in `problem`."""
    item = on_disk(path)
    return gather(student or default_student(item), [item], unwrap=True)


def read_upload(student: str, filename: str, data: bytes) -> Submission:
    """Like `read_submission`, for a file that arrived as bytes under a name its sender chose."""
    name = clean_name(filename.replace("\\", "/").replace("\0", "").rpartition("/")[2])
    return gather(student, [in_memory(name if name.strip(".") else "upload", data)])


def default_student(item: Item) -> str:
    return item.name if isinstance(item, Folder) else names.stem(item.name)


def gather(student: str, items: Sequence[Item], *, unwrap: bool = False) -> Submission:
    """Make a submission of `items`. With `unwrap`, paths are relative to the folders among them."""
    with ExitStack() as stack:
        gatherer = _Gatherer(stack)
        try:
            gatherer.visit_all(_contents(items) if unwrap else items, "", 0, in_build=False)
            gatherer.open_misnamed_archives()
            return gatherer.finish(student)
        except Refused as error:
            return Submission(student, (), problem=f"Nothing was graded: {error}.")
        except Unreadable as error:
            return Submission(student, (), problem=f"The folder could not be read: {error}.")


def _contents(items: Sequence[Item]) -> list[Item]:
    return [i for item in items for i in (item.children() if isinstance(item, Folder) else [item])]


class _Gatherer:
    def __init__(self, stack: ExitStack) -> None:
        self.stack = stack
        self.kept: dict[str, File] = {}
        self.in_build_folders: dict[str, File] = {}
        # How many archives are round each file.
        self.depths: dict[str, int] = {}
        self.ignored: list[str] = []
        self.skipped: list[str] = []
        self.unreadable: list[str] = []
        self.entries = 0
        self.archives = 0
        self.archive_bytes = 0

    def visit_all(self, items: Sequence[Item], folder: str, depth: int, *, in_build: bool) -> None:
        """`folder` is empty or ends in a slash. `depth` counts the archives round it."""
        self.entries += len(items)
        if self.entries > limits.MAX_ENTRIES:
            raise Refused(f"there are more than the limit of {limits.MAX_ENTRIES:,} names")
        if folder.count("/") > limits.MAX_FOLDER_DEPTH:
            raise Refused(f"folders are nested past the limit of {limits.MAX_FOLDER_DEPTH}")
        alone = sum(not names.is_clutter(item.name) for item in items) == 1
        for item in items:
            path = folder + item.name
            if isinstance(item, Escape):
                raise Refused(f"the path {shorten(item.path, 80)} leads out of its folder")
            try:
                if names.is_clutter(item.name):
                    self.ignored.append(path)
                elif isinstance(item, Special):
                    self.skipped.append(f"{path} is {item.what}, so it was not opened.")
                elif isinstance(item, Folder):
                    self._visit_folder(item, path, depth, in_build=in_build)
                elif names.is_archive(item.name):
                    inside = folder if alone else f"{folder}{names.stem(item.name).strip('.')}/"
                    self._visit_archive(item, inside.lstrip("/"), depth, in_build=in_build)
                else:
                    self.depths[path] = depth
                    self._visit_file(item, path, in_build=in_build)
            except Unreadable as error:
                self._note_unreadable(path, error)

    def open_misnamed_archives(self) -> None:
        """Only while no program has been found: beside one, a packed file may be its data."""
        while all(is_packed(file) for file in self.kept.values() if names.is_program(file.name)):
            packed = {path: file for path, file in self.kept.items() if is_packed(file)}
            if not packed:
                return
            for path, file in packed.items():
                del self.kept[path]
                folder = path.removesuffix(file.name)
                if len(packed) > 1:
                    folder = f"{folder}{names.stem(file.name).strip('.')}/".lstrip("/")
                try:
                    self._visit_archive(file, folder, self.depths[path], in_build=False)
                except Unreadable as error:
                    self._note_unreadable(path, error)

    def _visit_folder(self, folder: Folder, path: str, depth: int, *, in_build: bool) -> None:
        if not names.is_tool_folder(folder.name):
            children = folder.children()
            if not _is_environment(children):
                in_build = in_build or names.is_build_folder(folder.name)
                self.visit_all(children, f"{path}/", depth, in_build=in_build)
                return
        self.ignored.append(f"{path}/")

    def _visit_archive(self, file: File, folder: str, depth: int, *, in_build: bool) -> None:
        # Imported here so that checking a plain file does not load zipfile.
        from grader.intake.archives import open_archive

        self.archives += 1
        self.archive_bytes += file.size
        if depth >= limits.MAX_ARCHIVE_DEPTH:
            raise Refused(f"archives are nested past the limit of {limits.MAX_ARCHIVE_DEPTH}")
        if self.archives > limits.MAX_ARCHIVES:
            raise Refused(f"there are more than the limit of {limits.MAX_ARCHIVES} archives")
        if self.archive_bytes > limits.MAX_ARCHIVE_BYTES:
            raise Refused(f"archives are over the limit of {megabytes(limits.MAX_ARCHIVE_BYTES)}")
        self.visit_all(open_archive(file, self.stack), folder, depth + 1, in_build=in_build)

    def _visit_file(self, file: File, path: str, *, in_build: bool) -> None:
        if names.is_source(file.name):
            # A header is never a rival program, and the student's code may include it.
            rival = in_build and names.is_program(file.name)
            _add(self.in_build_folders if rival else self.kept, path, file)
        elif in_build or names.is_build_product(file.name) or _is_executable(file):
            self.ignored.append(path)
        elif names.is_document(file.name) and file.size > limits.MAX_DOCUMENT_BYTES:
            self.skipped.append(f"{path} is not source code and is too large to keep.")
        else:
            _add(self.kept, path, file)

    def _note_unreadable(self, path: str, error: Unreadable) -> None:
        self.unreadable.append(f"{path} could not be read: {error}.")

    def finish(self, student: str) -> Submission:
        if any(map(names.is_program, self.kept)):
            self.ignored += self.in_build_folders
        else:
            self.kept.update(self.in_build_folders)
        files, source_lost = self._read_kept()
        troubles = _first_few(self.unreadable + self.skipped)
        ignored = []
        if self.ignored:
            ignored = [
                f"Ignored build products and tool files: {listed(_first_few(self.ignored))}."
            ]
        submission = Submission(student, files, (*troubles, *ignored), tuple(troubles))
        has_program = any(names.is_program(file.path) for file in files)
        if source_lost or (self.unreadable and not has_program) or (troubles and not files):
            return Submission(student, (), problem=" ".join(troubles))
        if not files:
            only = f", only {listed(_first_few(self.ignored))}" if self.ignored else ""
            return Submission(student, (), problem=f"There are no files to grade{only}.")
        return submission

    def _read_kept(self) -> tuple[tuple[SourceFile, ...], bool]:
        """The files, and whether a source file is among those that could not be read."""
        if len(self.kept) > limits.MAX_FILES:
            raise Refused(f"there are more than the limit of {limits.MAX_FILES:,} files")
        size = sum(file.size for file in self.kept.values())
        if size > limits.MAX_BYTES:
            largest = max(self.kept, key=lambda path: self.kept[path].size)
            raise Refused(
                f"the files come to {megabytes(size)}, over the limit of "
                f"{megabytes(limits.MAX_BYTES)} (the largest is {largest})"
            )
        files = []
        source_lost = False
        folders = {path[:at] for path in self.kept for at, char in enumerate(path) if char == "/"}
        for path, file in sorted(self.kept.items()):
            if path in folders:
                raise Refused(f"{path} is both a file and a folder")
            try:
                # One byte more, so that an archive reaches its end and tests its checksum.
                files.append(SourceFile(path, file.read(file.size + 1)))
            except Unreadable as error:
                self._note_unreadable(path, error)
                source_lost = source_lost or names.is_source(path)
        return tuple(files), source_lost


def _add(files: dict[str, File], path: str, file: File) -> None:
    """Keep a file. Archives can repeat a path, and the last one is the newest."""
    if len(path.encode()) > limits.MAX_PATH_BYTES or any(
        len(part.encode()) > limits.MAX_NAME_BYTES for part in path.split("/")
    ):
        raise Refused(f"the path {shorten(path, 80)} is too long")
    files[path] = file


def _is_environment(children: Sequence[Item]) -> bool:
    """A Python environment, unless the student made it in the folder that holds their work."""
    inside = [child.name for child in children]
    return any(m in inside for m in _ENVIRONMENT_MARKS) and not any(map(names.is_program, inside))


def _is_executable(file: File) -> bool:
    return file.read(4) in _EXECUTABLE_MARKS


def _first_few(texts: Sequence[str]) -> list[str]:
    extra = len(texts) - _NAMES_SHOWN
    return [*texts[:_NAMES_SHOWN], f"{extra:,} more"] if extra > 1 else list(texts)
