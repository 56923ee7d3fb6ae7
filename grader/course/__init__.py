"""A whole class run: from a download and a gradebook to everything the instructor gets."""
