format: 1
id: outpost
title: Outpost
version: 1.10
extends: ogre-base
sides:
  guard:
    name: Guard
    color: "#274f73"
