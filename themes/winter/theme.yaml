# yaml-language-server: $schema=../../schemas/theme.json
title: Winter
description: A snowman and a penguin, snowy pines and a row of knitted hats.
credit: Original art by the cardpress contributors, MIT license.

fonts:
  title: Lobster Two bold
  header: Poppins bold
  text: Poppins medium

colors:
  ink: "#17304f"
  paper: "#f1f8fe"
  square: "#ffffff"
  accent: "#1b5896"
  soft: "#a5cdee"
  letter: "#17304f"
