"""Puzzles: find the best finish. `pack` reads and writes them, and `maker` finds them in games."""
