"""The page's logic. Nothing here imports the browser, or any other part of the page."""
