# yaml-language-server: $schema=../../schemas/theme.json
title: Classroom
description: A notebook page with bunting, sticky notes, a bookworm and a shelf of school things.
credit: Original art by the cardpress contributors, MIT license.
parent: storybook

fonts:
  title: Kalam bold
  header: Kalam bold
  text: ABeeZee

colors:
  ink: "#1e2a44"
  paper: "#ffffff"
  square: "#ffffff"
  accent: "#1f4e9c"
  soft: "#9fc3e8"
  letter: "#1e2a44"
