"""What the languages share in reading source: trees, the outline, and constructs."""
