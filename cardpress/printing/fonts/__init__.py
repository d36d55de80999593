"""The fonts that cards are set in, all from pinned packages."""
