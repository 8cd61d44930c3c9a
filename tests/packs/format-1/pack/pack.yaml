format: 1
id: ferry
title: The Ferry
subtitle: Every key of format 1
description: Two sides want one crossing.
version: 1.10
language: en
extends: base
credits: [Its art is model-made too.]
notices: [For tests only.]
theme:
  accent: "#7a2e1d"
  ink: "#111"
  ground: "#f8f3e6"
  marker: "#eec860"
  cover: art/boat.svg
  cover_saver: art/boat.svg
  fonts: {title: face.ttf, text: face.ttf, bold: face.ttf, italic: face.ttf, label: face.ttf}
print: {paper: letter, ink: color, backs: duplex, flip: short, back_offset: "0.5,-1", counter_size: 3/4in, copies: 2}
sides:
  wardens: {name: Wardens, color: "#1f3f66", ink: "#fff"}
  raiders: {name: Raiders, color: "#e8b98a"}
waivers:
  - {code: unused, about: units.spare, reason: It is for battles of your own.}
