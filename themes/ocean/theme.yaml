# yaml-language-server: $schema=../../schemas/theme.json
title: Ocean
description: A whale, an octopus and jellyfish, with bubbles for squares above a coral reef.
credit: Original art by the cardpress contributors, MIT license.
parent: scenic

fonts:
  title: Lilita One
  header: Lilita One
  text: ABeeZee

colors:
  ink: "#123659"
  paper: "#c2f0fa"
  square: "#ffffff"
  accent: "#1d6db5"
  soft: "#7fd0ee"
  letter: "#123659"
