"""What Train keeps track of and decides, without a browser."""
