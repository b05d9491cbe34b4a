"""Outfox in the browser: the page, the solver's worker, storage, and the site builder."""
