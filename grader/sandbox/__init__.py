"""Running strangers' programs without trusting them."""

from grader.sandbox.choice import open_sandbox
from grader.sandbox.protocol import Command, Ending, Outcome, Sandbox

__all__ = ["Command", "Ending", "Outcome", "Sandbox", "open_sandbox"]
