"""What `make bench` measures, and how. None of this is in the wheel."""
