# yaml-language-server: $schema=../../schemas/theme.json
title: Valentine
description: A scalloped valentine with candy hearts, a bear, a kitten and a little train.
credit: Original art by the cardpress contributors, MIT license.
parent: storybook

fonts:
  title: Pacifico
  header: Lilita One
  text: Varela Round

colors:
  ink: "#4a1630"
  paper: "#fff5f7"
  square: "#ffffff"
  accent: "#c81e55"
  soft: "#f7a8c0"
  letter: "#5c1233"
