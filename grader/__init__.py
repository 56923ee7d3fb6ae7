"""Grade students' programs."""
