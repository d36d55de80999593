# yaml-language-server: $schema=../../schemas/theme.json
title: Christmas
description: A gingerbread house with baubles and candy canes, and Santa and a reindeer on the roof.
credit: Original art by the cardpress contributors, MIT license.
parent: scenic

fonts:
  title: Lobster Two bold
  header: Lilita One
  text: Varela Round

colors:
  ink: "#3d1d14"
  paper: "#d5eeea"
  square: "#fffdf7"
  accent: "#c4202b"
  soft: "#8fd3a3"
  letter: "#3d1d14"
