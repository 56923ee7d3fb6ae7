"""Specs: from YAML to an `Assignment`, with errors that give the file and line."""

from grader.spec.finding import bundled_folder, bundled_names, find_spec
from grader.spec.loading import load_assignment, load_bundle

__all__ = ["bundled_folder", "bundled_names", "find_spec", "load_assignment", "load_bundle"]
