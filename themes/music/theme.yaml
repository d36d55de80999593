# yaml-language-server: $schema=../../schemas/theme.json
title: Music
description: A stage with red curtains, piano keys for a header, and a cat and a bear in the band.
credit: Original art by the cardpress contributors, MIT license.
parent: scenic

fonts:
  title: Titan One
  header: Lilita One
  text: Varela Round

colors:
  ink: "#2b1b42"
  paper: "#ffefc9"
  square: "#ffffff"
  accent: "#c42b48"
  soft: "#cdb6fa"
  letter: "#2b1b42"
