"""Building and running one program. Nothing here knows a language or a kind of check."""
