cards:
  terrain:
    title: Terrain
    blocks:
      - text: "{{ terrain_table() }}"
