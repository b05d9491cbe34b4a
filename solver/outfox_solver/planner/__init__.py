"""Proven play for dice that are known, with OR-Tools CP-SAT. docs/planner.md describes the model.

`questions` turns a position into a model and the solver's response into a line, without any I/O.
`native` runs that on `ortools`; the page's worker runs it on the WebAssembly build.
"""
