# The name at the top of every page.
title: cardpress

# To make the site yours, take the "# " from the start of these lines. The logo is a picture file
# beside this one. The color is a name such as blue, or one in quotes such as "#1a5fb4".
# tagline: Word games for every class
# logo: crest.png
# color: blue
# paper: a4

# The first language is at the site's root, and each other one is under its code, such as es/.
languages: [en, es, fr, de]

# Where the site is published, such as https://example.github.io/cardpress/. QR codes, the
# sitemap and social previews need it. The deploy workflow passes the GitHub Pages address.
url:

# The repository's web address, for "Contribute this pack". Under GitHub Actions it is found
# without this line.
repository:

# The seed decides every card. `cardpress term` moves it on and keeps the old one below.
seed: 2026-autumn
earlier_seeds: []

# The library's packs were not released before this day, so their drafts are no editions.
forget_editions: {all: 2026-12-25}

# Each term's name, and the month and day on which it starts.
terms:
  spring: 01-01
  summer: 04-15
  autumn: 08-15
