# yaml-language-server: $schema=../../schemas/theme.json
title: Winter
description: A snowman and a penguin, snowy pines and a row of mittens.
credit: Original art by the cardpress contributors, MIT license.
parent: storybook

fonts:
  title: Lobster Two bold
  header: Rowdies
  text: Delius

colors:
  ink: "#17304f"
  paper: "#f1f8fe"
  square: "#ffffff"
  accent: "#1b5896"
  soft: "#a5cdee"
  letter: "#17304f"
