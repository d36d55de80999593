# yaml-language-server: $schema=../../schemas/theme.json
# A theme keeps whatever it does not change from its parent. docs/reference/themes.md explains it all.

title: $TITLE
description: A day at the seaside, with a sun, a sailboat and beach-ball colors.
# Put your own name here when you have drawn your own art.
credit: Art by the cardpress contributors, MIT license.

# storybook suits pictures. base is a plain card, and any theme's name works too.
parent: storybook

fonts:
  title: Lilita One
  header: Lilita One
  text: Varela Round

# Colors go in quotes, because YAML reads a bare # as a comment.
colors:
  ink: "#17323a"
  paper: "#fffdf5"
  accent: "#0b6e75"
  soft: "#7fd1cc"
  letter: "#17323a"
