# yaml-language-server: $schema=../../schemas/theme.json
title: Autumn
description: A pumpkin patch with an owl, a fox, acorns and falling leaves.
credit: Original art by the cardpress contributors, MIT license.
parent: storybook

fonts:
  title: Luckiest Guy
  header: Luckiest Guy
  # Level figures, so that a zero never reads as the letter o.
  text: Fira Sans medium

colors:
  ink: "#3d2314"
  paper: "#fffaf0"
  square: "#ffffff"
  accent: "#b4430e"
  soft: "#f0bd7e"
  letter: "#3d2314"
