"""A short visit in the browsers that Playwright cannot drive here: `make test-engines`."""
