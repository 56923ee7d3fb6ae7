"""What a file or folder is, going by its name."""

import re


def _endings(words: str) -> tuple[str, ...]:
    return tuple(f".{word}" for word in words.split())


_PROGRAMS = _endings("c cc cp cpp cxx c++ py ipynb java")
_HEADERS = _endings("h hh hpp hxx h++ tpp ipp inl")
_ARCHIVES = _endings("zip 7z tar tar.gz tgz tar.bz2 tbz2 tbz tar.xz txz")
# Zips that are not meant to be unpacked.
_PACKAGES = _endings("docx pptx xlsx odt odp ods pages key numbers epub npz whl")
_DOCUMENTS = _endings(
    "pdf doc docx odt rtf pages ppt pptx xls xlsx png jpg jpeg gif bmp heic tif tiff "
    "mp4 mov mkv avi webm mp3 wav"
)
_BUILD_PRODUCTS = _endings(
    "o obj exe pdb ilk idb pch gch ipch iobj ipdb tlog class pyc dll so a lib dylib "
    "sdf opensdf suo ncb vc.db opendb sln slnx vcxproj vcproj vcxproj.filters vcxproj.user "
    "cbp depend layout dev iml swp"
)
_CLUTTER = {"__macosx", ".ds_store", "thumbs.db", "desktop.ini"}
_TOOL_FOLDER = re.compile(
    r"\.(git|hg|svn|vs|vscode|idea|gradle|venv|tox|cache|ccls-cache|ipynb_checkpoints|history|\w+_cache)"
    r"|__pycache__|node_modules|site-packages|cmakefiles|deriveddata|ipch"
    r"|.*\.(xcodeproj|xcworkspace|dsym|tlog)"
)
_BUILD_FOLDER = re.compile(r"debug|release|x64|x86|build|bin|obj|out|target|dist|cmake-build-.*")
_EXTENSION = re.compile(r"(\.tar\.(gz|bz2|xz)|\.[^.\s]+)$", re.IGNORECASE)


def _without_txt(name: str) -> str:
    """Notepad and some upload forms add `.txt` to a source file's name."""
    doubled = name.lower().endswith(".txt") and name[:-4].lower().endswith(_PROGRAMS + _HEADERS)
    return name[:-4] if doubled else name


def stem(name: str) -> str:
    """A file's name less its extension, where `.cpp.txt` and `.tar.gz` are each one."""
    return _EXTENSION.sub("", _without_txt(name)) or name


def is_program(name: str) -> bool:
    return _without_txt(name).lower().endswith(_PROGRAMS)


def is_source(name: str) -> bool:
    return _without_txt(name).lower().endswith(_PROGRAMS + _HEADERS)


def is_archive(name: str) -> bool:
    return name.lower().endswith(_ARCHIVES)


def is_package(name: str) -> bool:
    return name.lower().endswith(_PACKAGES)


def is_document(name: str) -> bool:
    return name.lower().endswith(_DOCUMENTS)


def is_clutter(name: str) -> bool:
    """Something that an operating system or an open editor left behind."""
    return name.lower() in _CLUTTER or name.startswith(("._", "~$", ".~lock."))


def is_build_product(name: str) -> bool:
    return name.lower().endswith(_BUILD_PRODUCTS) or name == "a.out"


def is_tool_folder(name: str) -> bool:
    """A folder that never holds a student's own work."""
    return bool(_TOOL_FOLDER.fullmatch(name.lower()))


def is_build_folder(name: str) -> bool:
    """A folder that usually holds build products, but where a student may have saved work."""
    return bool(_BUILD_FOLDER.fullmatch(name.lower()))
