"""One game on several devices. Nothing here needs a browser; docs/live-protocol.md explains it."""
