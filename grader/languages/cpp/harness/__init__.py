"""Building steps and unit tests with a student's C or C++."""
