# yaml-language-server: $schema=../../schemas/theme.json
title: Spring and Easter
description: A rainbow, a bunny and a chick, with painted eggs, flowering vines and an egg hunt.
credit: Original art by the cardpress contributors, MIT license.
parent: scenic

fonts:
  title: Pacifico
  header: Lilita One
  text: ABeeZee

colors:
  ink: "#3f2b58"
  paper: "#e6f6ff"
  square: "#ffffff"
  accent: "#b82f78"
  soft: "#c4a3f0"
  letter: "#3f2b58"
