"""Each module or package here has an `install(app)`, which the shell calls at the start."""
