"""Building here what builds on a student's own machine, as under Visual Studio."""
