"""Describes the public interface as plain data, in which an addition is only ever a new key."""

import dataclasses
import enum
import inspect
import io
import re
from contextlib import redirect_stdout
from importlib.metadata import entry_points
from unittest import mock

import pytest


def help_of(name):
    """From the installed entry point, but in this process, which saves a start for each command."""
    (script,) = entry_points(group="console_scripts", name="grader")
    with (
        mock.patch("sys.argv", ["grader", *name, "--help"]),
        redirect_stdout(io.StringIO()) as printed,
        pytest.raises(SystemExit, match=r"^0$"),
    ):
        script.load()()
    return printed.getvalue()


def describe_command(*name):
    text = help_of(name)
    flags, required = {}, []
    options = text.partition("\nOptions:\n")[2].partition("\n\n")[0]
    for entry in re.split(r"\n(?=  -)", options):
        spelling = re.split(r"  +|\n", entry.strip())[0]
        names = re.findall(r"(?<![\w-])--?[a-z][\w-]*", spelling)
        value = spelling.rpartition(names[-1])[2].strip()
        choices = value.strip("[]").split("|") if "|" in value else []
        for flag in names:
            flags[flag] = {"takes_value": bool(value), "choices": dict.fromkeys(choices, True)}
        if "required]" in entry:
            required.append(names[-1])
    arguments = text.partition("[OPTIONS]")[2].partition("\n\n")[0].split()
    return {
        "flags": flags,
        "required": required + [f"argument {n}" for n, a in enumerate(arguments) if a[0] != "["],
        "arguments": {str(n): {"repeats": "..." in a} for n, a in enumerate(arguments)},
    }


def describe_name(value):
    if isinstance(value, enum.EnumMeta):
        return {"members": {member.name: member.value for member in value}}
    if inspect.isfunction(value):
        return _signature(value)
    if not inspect.isclass(value):
        return {"type": type(value).__name__}
    members = {
        name: _signature(member) if inspect.isroutine(member) else {}
        for name, member in inspect.getmembers(value)
        if not name.startswith("_") and not hasattr(Exception, name)
    }
    described = {"members": members, "bases": {base.__name__: True for base in value.__mro__}}
    if dataclasses.is_dataclass(value):
        members.update({field.name: {} for field in dataclasses.fields(value)})
        described.update(_signature(value))
    return described


def _signature(function):
    parameters, required = {}, []
    for position, parameter in enumerate(inspect.signature(function).parameters.values()):
        facts = parameters[parameter.name] = {}
        if parameter.kind is not parameter.KEYWORD_ONLY:
            facts["position"] = position
        if parameter.default is parameter.empty:
            required.append(parameter.name)
        elif parameter.name != "grader_version" and _is_plain(parameter.default):
            facts["default"] = repr(parameter.default)
    return {"parameters": parameters, "required": required}


def _is_plain(value):
    return value is None or isinstance(value, str | int | float | tuple)


def newly_required(old, new, place=""):
    """What a caller must give today, but could leave out before."""
    for key, value in old.items():
        if key == "required":
            yield from (f"{place}: {name}" for name in new.get(key, ()) if name not in value)
        elif isinstance(value, dict) and isinstance(new.get(key), dict):
            yield from newly_required(value, new[key], f"{place}/{key}")


def without_required(described):
    """For comparing: what was required may become optional."""
    return {
        key: without_required(value) if isinstance(value, dict) else value
        for key, value in described.items()
        if key != "required"
    }
