title: Base
description: The plain card that every theme starts from.
fonts:
  title: Atkinson Hyperlegible bold
  header: Atkinson Hyperlegible bold
  text: Atkinson Hyperlegible bold
colors:
  ink: "#1f2430"
  paper: "#ffffff"
  square: "#ffffff"
  accent: "#24476b"
  soft: "#9db8d4"
  letter: "#ffffff"
