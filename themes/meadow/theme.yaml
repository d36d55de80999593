# yaml-language-server: $schema=../../schemas/theme.json
title: Meadow
description: A spring meadow with a rabbit, bees, butterflies and a row of flowers.
credit: Original art by the cardpress contributors, MIT license.
parent: storybook

fonts:
  title: Oleo Script
  header: Lilita One
  text: ABeeZee

colors:
  ink: "#243b24"
  paper: "#fbfef5"
  square: "#ffffff"
  accent: "#2c7434"
  soft: "#aed890"
  letter: "#243b24"
