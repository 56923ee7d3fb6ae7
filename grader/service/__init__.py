"""The submission service. Its store needs only the standard library; its routes need the extra."""
