"""The site's pages and the files that they load."""
