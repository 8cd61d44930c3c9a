cards:
  aid:
    title: "{{ each.name }}"
    subtitle: Aid
    side: "{{ each.id }}"
    each: sides
    art: marker
    copies: 1
    used_up: true
    base_game: false
    order: 1
    blocks:
      - heading: Units
      - {each: units, table: {head: [Unit, Attack], rows: [["{{ each.name }}", "{{ each.attack }}"]]}}
      - track: {name: Turn, first: 1, last: "{{ scenarios.low_water.turns }}", text: Move it on}
  log:
    title: Log
    blocks:
      - text: "{{ briefs('board') }} {{ rolls('board') }}"
      - boxes: {name: Rations, count: 5}
      - boxes: {name: Seen, labels: [North, South]}
      - blanks: {labels: [Day, Salt], rows: 2}
