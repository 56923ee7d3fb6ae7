"""The template environment, which escapes all that it is given."""

import base64
import hashlib
from functools import cache
from pathlib import Path
from urllib.parse import quote

import jinja2
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket, BytecodeCache
from markupsafe import Markup

from grader import cache as shared_cache
from grader import text
from grader.reports.html import detail
from grader.reports.text import replay_command

_TEMPLATES = Path(__file__).with_name("templates")


class _CompiledTemplates(BytecodeCache):
    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(shared_cache.get(self._key(bucket)) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        shared_cache.put(self._key(bucket), bucket.bytecode_to_string())

    def _key(self, bucket: Bucket) -> str:
        return shared_cache.key("template", jinja2.__version__, bucket.key)


def environment(*folders: Path) -> Environment:
    """An environment for the shared templates and for those in `folders`."""
    search_path = [*folders, _TEMPLATES]

    @cache
    def read(*names: str) -> str:
        paths = (folder / name for name in names for folder in search_path)
        return "".join(path.read_text("utf-8") for path in paths if path.exists())

    @cache
    def script_source(*names: str) -> str:
        """What a content security policy must say to allow these scripts and no other."""
        digest = hashlib.sha256(read(*names).encode()).digest()
        return f"'sha256-{base64.b64encode(digest).decode()}'"

    templates = Environment(
        loader=FileSystemLoader(search_path),
        bytecode_cache=_CompiledTemplates(),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        finalize=_spell_out,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(
        points=text.points, plural=text.plural, listed=text.listed, in_address=_in_address
    )
    templates.globals.update(
        asset=lambda *names: Markup(read(*names)),
        script_source=script_source,
        detail=detail,
        replay_command=replay_command,
    )
    return templates


@cache
def shared_environment() -> Environment:
    return environment()


def _in_address(value: str) -> str:
    return quote(text.visible(value), safe="")


def _spell_out(value: object) -> object:
    """Escaping stops markup, but not characters that hide or reorder the text around them."""
    return text.visible(value) if type(value) is str else value
