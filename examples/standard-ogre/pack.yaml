format: 1
id: standard-ogre
title: Standard Ogre
subtitle: The two standard set-ups
description: A Mark III or a Mark V against a defense bought with points.
version: "1.0"
language: en
extends: ogre-base
credits:
  - >-
    The forces and limits follow the base game’s, as public implementations give them. The map, the suggested
    forces and the grades of victory are model-made. Where your rulebook differs, it is right.
sides:
  defense: {name: Defense, color: "#1f4a73"}
