# yaml-language-server: $schema=../../schemas/theme.json
title: Large print
description: Black on white, with strong rules and the biggest figures that fit.
credit: Original art by the cardpress contributors, MIT license.
parent: captioned
large_print: yes

fonts:
  title: Atkinson Hyperlegible bold
  header: Atkinson Hyperlegible bold
  # Unlike Atkinson's, this zero has no slash to pass for an 8.
  text: Fira Sans semibold

colors:
  ink: "#000000"
  paper: "#ffffff"
  square: "#ffffff"
  accent: "#000000"
  soft: "#a6a6a6"
  letter: "#ffffff"
