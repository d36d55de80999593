# yaml-language-server: $schema=../../schemas/theme.json
title: Halloween
description: A purple night with a full moon, a friendly ghost, potion bottles and a haunted house.
credit: Original art by the cardpress contributors, MIT license.
parent: scenic

fonts:
  title: Luckiest Guy
  header: Lilita One
  text: Varela Round

colors:
  ink: "#24143d"
  paper: "#2f1b55"
  square: "#fffaf0"
  accent: "#c2410c"
  soft: "#ffb066"
  letter: "#24143d"
