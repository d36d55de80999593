"""Themes: reading their folders, and confining what a contributor wrote to the card."""
