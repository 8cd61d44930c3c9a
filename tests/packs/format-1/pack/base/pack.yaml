format: 1
id: ferry-base
title: Ferry base
library: true
credits: A model-made test pack.
combat:
  die: 4
  columns:
    1-2: [NE, NE, NE, D]
    1-1: [NE, NE, D, X]
    2-1: [NE, D, X, X]
  automatic: 3-1
  track: 1-1
  vehicles_per_hex: 1
  squads_per_hex: 2
units:
  hulk: {name: Hulk, kind: structure, defense: 1}
