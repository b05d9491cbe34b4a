"""The `outfox` command: a thin layer over the engine, the solver and the site."""
