cards:
  orders:
    title: "{{ each.name }}"
    side: crew
    each: scenarios
    blocks:
      - text: "{{ score_table() }}"
      - track: {name: Turn, first: 1, last: "{{ each.turns }}"}
      - each: sides
        table:
          head: [Side]
          rows: [["{{ each.name }}"]]
