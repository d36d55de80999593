title: Everyday Picture Bingo
description: |
  A short, unhurried game for adults, with nine large pictures of familiar things on
  each card.

  Each picture has its name underneath, so players can use whichever is easier. Call
  slowly, and show the real object if you have it at hand. Leave room for conversation:
  a radio or a rose may bring a story, and the game can wait for it.
tags: [halls, pictures, large print, seniors, care homes, conversation]
ages: 18+
language: en
theme: large-print
grid: 3x3
per_page: 1
words:
  - text: teapot
    picture: 🫖
  - text: telephone
    picture: ☎️
  - text: radio
    picture: 📻
  - text: camera
    picture: 📷
  - text: clock
    picture: ⏰
  - text: key
    sentence: The key opens the front door.
    picture: 🔑
  - text: glasses
    picture: 👓
  - text: umbrella
    picture: ☂️
  - text: hat
    picture: 👒
  - text: shoe
    sentence: This shoe needs polishing.
    picture: 👞
  - text: scissors
    picture: ✂️
  - text: hammer
    picture: 🔨
  - text: book
    picture: 📖
  - text: envelope
    picture: ✉️
  - text: candle
    picture: 🕯️
  - text: chair
    picture: 🪑
  - text: house
    picture: 🏠
  - text: car
    picture: 🚗
  - text: train
    picture: 🚂
  - text: sailboat
    picture: ⛵
  - text: guitar
    picture: 🎸
  - text: rose
    sentence: A rose is blooming in the garden.
    picture: 🌹
  - text: apple
    picture: 🍎
  - text: cat
    picture: 🐈
