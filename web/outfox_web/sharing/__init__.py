"""Games that travel without a server: links, files and backups. Nothing here needs a browser."""
