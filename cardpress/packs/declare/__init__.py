"""The keys of a pack, each declared once for the loader, the options, editors and the browser."""
