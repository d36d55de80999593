"""`cardpress check`: tries packs, themes and translations as the build would."""
