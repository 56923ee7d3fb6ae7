"""Running strangers' programs without trusting them."""

from grader.sandbox.plain import Plain
from grader.sandbox.protocol import Command, Ending, Outcome, Sandbox

__all__ = ["Command", "Ending", "Outcome", "Sandbox", "open_sandbox"]


def open_sandbox(name: str = "auto", *, allow_unconfined: bool = False) -> Sandbox:
    """The plain back end, which is so far the only one."""
    return Plain()
