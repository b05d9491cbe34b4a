"""Training and measuring the value networks. Needs the `train` extra; never ships to the page."""
