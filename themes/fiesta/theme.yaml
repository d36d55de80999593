# yaml-language-server: $schema=../../schemas/theme.json
title: Fiesta
description: Papel picado, sarape stripes, a sun and a piñata, with squares framed like lotería cards.
credit: Original art by the cardpress contributors, MIT license.
parent: scenic

fonts:
  title: Alfa Slab One
  header: Lilita One
  text: Poppins medium

colors:
  ink: "#3d1638"
  paper: "#fff6df"
  square: "#ffffff"
  accent: "#cc1470"
  soft: "#ffc94d"
  letter: "#ffffff"
