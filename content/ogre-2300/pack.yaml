format: 1
id: ogre-2300
title: "Ogre: 2300"
subtitle: Role-playing armor on the hex map
description: It turns the vehicles of 2300 AD into counters for a hex wargame, then shows them something bigger.
version: "1.0"
language: en
extends: ogre-base

notices:
  - 2300 AD and its names belong to their owners.
credits:
  - >-
    The conversion system and its rules are by Lester W. Smith and Frank Chadwick, from their article
    *Ogre: 2300* in *Challenge* 34 (1988). The article is theirs; this booklet retells it.
  - >-
    This edition’s wording, rulings, example units, scenarios, map and art are model-made. None of the units is
    an official 2300 AD design.

sides:
  colony:
    name: Colony
    color: "#1f5a86"
  raiders:
    name: Raiders
    color: "#eba55b"

theme:
  accent: "#1c6580"
  ground: "#eef1e8"
  cover: art/cover.svg
  cover_saver: art/cover_saver.svg
