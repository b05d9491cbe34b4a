"""A package, so that its tests can share one Playwright and stop it when they are done."""
