"""Outfox in the browser: the page, the solver's worker, storage, and the site builder."""

__version__ = "1.1.0"
