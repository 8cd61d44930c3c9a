format: 1
id: ogre-base
title: Ogre Base Figures
description: The base game's figures, for other packs to extend. It holds no rules; players need Ogre itself.
needs: [the rules of Ogre, a six-sided die, a pencil]
version: "1.0"
language: en
library: true
notices:
  - An unofficial, free fan work. Not for sale and not endorsed.
  - Ogre belongs to Steve Jackson Games.
credits:
  - >-
    Ogre is a game by Steve Jackson. Its figures were gathered from player aids and open-source
    implementations that agree with each other, not from the rulebook. Where they differ, your rulebook is right.
sides:
  ogre:
    name: Ogre
    color: "#d9dfe3"
