format: 1
id: orks-and-ogre
title: Orks & Ogre
subtitle: A Poorhammer Hack
description: It is a hex wargame for two, in which Orks try to steal an enormous tank while it is still moving.
version: "1.0"
language: en
extends: ogre-base

notices:
  - Warhammer 40,000 belongs to Games Workshop.
credits:
  - >-
    The game and, but for the rulings, its figures come from the original *Orks & Ogre* fan hack, whose text names no author.
    That author lets you print, copy and change it for your own use, and asks three things: never charge for it,
    never pass it off as official, and say where it came from.
  - This edition’s wording, rulings, maps and art are model-made.

sides:
  orks:
    name: Orks
    color: "#3f6b2a"

theme:
  accent: "#a8432a"
  cover: art/cover.svg
  cover_saver: art/cover_saver.svg

waivers:
  - code: unused
    about: records.stompa
    reason: The author wrote no scenario for the Stompa. It is printed for battles of your own.
  - code: never-better
    about: rules.combined_fire
    reason: The author’s figure. Pooling the same two guns is stronger.
  - code: never-better
    about: rules.indirect_fire
    reason: The author’s figures. With no line of sight in the base game, direct fire is always stronger.
