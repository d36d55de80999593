"""The static site: its settings, pages, cache and publishing."""
