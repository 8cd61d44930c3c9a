format: 1
id: salvage
title: Salvage
extends: ogre-base
sides:
  crew:
    name: Crew
    color: "#274f73"
