"""A module for each format. Each turns text or a file into the rows of rows.py."""
