"""The release, and the version of everything that users store."""

__version__ = "0.2.0"

FORMAT = 1
