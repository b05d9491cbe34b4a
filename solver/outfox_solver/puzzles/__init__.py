"""Puzzles: find the best finish.

`sieve` finds them in games, `maker` proves them, and `pack` reads and writes them.
"""
