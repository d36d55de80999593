"""Themes, sheet geometry, text fitting, the host kit and the browser that prints them."""
