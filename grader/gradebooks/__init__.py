"""An instructor's gradebook export: read it, match students to its rows, and fill one column."""

from grader.gradebooks.book import Gradebook, Row
from grader.gradebooks.fill import Filled, Grade, fill
from grader.gradebooks.formats import read_gradebook
from grader.gradebooks.groups import Groups, read_groups
from grader.gradebooks.matching import Matches, match

__all__ = [
    "Filled",
    "Grade",
    "Gradebook",
    "Groups",
    "Matches",
    "Row",
    "fill",
    "match",
    "read_gradebook",
    "read_groups",
]
