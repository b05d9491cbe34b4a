"""Proven play for dice that are known, with OR-Tools CP-SAT. See docs/planner-model.md.

A line is a sequence of one player's moves. `questions` turns a position into a model of all its
lines, and the solver's response into one of them, without any I/O. `native` runs that on `ortools`,
and the page's worker runs it on the WebAssembly build.
"""
