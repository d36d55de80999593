# yaml-language-server: $schema=../../schemas/theme.json
title: Baby
description: Bodysuits on a clothesline above a patchwork quilt, with an elephant and nursery toys.
credit: Original art by the cardpress contributors, MIT license.
parent: scenic

fonts:
  title: Oleo Script
  header: Lilita One
  text: Varela Round

colors:
  ink: "#43355a"
  paper: "#fff8e6"
  square: "#ffffff"
  accent: "#287a78"
  soft: "#b2e8d3"
  letter: "#43355a"
