"""Printable bingo packs, from YAML to PDF to a static site."""

__version__ = "1.0.0"
