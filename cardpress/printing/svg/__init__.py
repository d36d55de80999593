"""Contributed SVG, made safe and small. cleaning.py is the way in."""
