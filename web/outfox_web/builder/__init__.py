"""Builds the static site: `python -m outfox_web.builder --out dist`. Never ships to the browser."""
