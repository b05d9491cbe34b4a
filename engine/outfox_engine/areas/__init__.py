"""The kinds of area, one module each. A game makes its sheet from these: see `kind.AreaKind`."""
