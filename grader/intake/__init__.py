"""From files, folders and archives to submissions. A whole class is in `intake.download`."""

from grader.intake.submission import read_submission, read_upload

__all__ = ["read_submission", "read_upload"]
