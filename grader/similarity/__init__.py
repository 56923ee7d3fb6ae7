"""Evidence of shared code. It runs nothing, changes no grade, and is never shown to a student."""

from grader.similarity.comparison import Comparison, compare
from grader.similarity.entries import Work
from grader.similarity.outputs import json_chunks, page, summary
from grader.similarity.starter import starter_of

__all__ = ["Comparison", "Work", "compare", "json_chunks", "page", "starter_of", "summary"]
