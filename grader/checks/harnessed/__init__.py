"""What steps and unit tests share. languages/units.py has the protocol."""
