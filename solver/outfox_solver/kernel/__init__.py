"""The adviser's inner loops, in the Python that Numba compiles.

`compiler` turns them into the WebAssembly files that `machine` runs, and training compiles them
for its own processor. This package needs the `train` extra, and never ships to the page.
"""
