# yaml-language-server: $schema=../../schemas/theme.json
title: Space
description: A starry night with an astronaut, the title on a rocket, ringed planets and a moon base.
credit: Original art by the cardpress contributors, MIT license.
parent: scenic

fonts:
  title: Rowdies
  header: Lilita One
  text: Varela Round

colors:
  ink: "#141a45"
  paper: "#1b2260"
  square: "#ffffff"
  accent: "#cf3535"
  soft: "#8fc7ff"
  letter: "#141a45"
