# yaml-language-server: $schema=../../schemas/theme.json
title: Summer beach
description: A row of striped beach huts between palm trees, with a sandcastle and a flamingo float.
credit: Original art by the cardpress contributors, MIT license.
parent: scenic

fonts:
  title: Kalam bold
  header: Lilita One
  text: Varela Round

colors:
  ink: "#3a2a47"
  paper: "#d5f3fd"
  square: "#ffffff"
  accent: "#d1382f"
  soft: "#7fd8d0"
  letter: "#3a2a47"
