"""Other services' graders: what `grader pack --for` writes, and what then runs there."""
