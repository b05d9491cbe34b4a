"""What runs in the solver's worker, off the page thread."""
