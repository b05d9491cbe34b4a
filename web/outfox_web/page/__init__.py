"""The page: everything that runs on the browser's main thread."""
