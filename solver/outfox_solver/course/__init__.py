"""The figures and drills of the strategy course, taken from the adviser's own solo games."""
