format: 1
id: ogre-campaign
title: Ogre Campaign
subtitle: The War Between the Battles
description: It links battles of Ogre into a war, in which you march, supply, fight and mend.
needs: [Ogre’s map and counters, a ten-sided die]
version: "1.0"
language: en
extends: ogre-base

credits:
  - >-
    The campaign rules and their figures come from *Campaign Rules*, an unsigned fan page for Ogre. The copy that
    we had was missing its tables, its timeline and its sample formations.
  - The campaign’s wording, rulings, example, map and art are model-made.

sides:
  combine:
    name: Combine
    color: "#8c2f28"
  paneuropean:
    name: Paneuropean
    color: "#a7c6e2"

theme:
  accent: "#1f6650"
  cover: art/campaign_cover.svg
  cover_saver: art/campaign_cover_saver.svg
