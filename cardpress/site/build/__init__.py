"""`cardpress build`: prints what changed, then has the pages written."""
