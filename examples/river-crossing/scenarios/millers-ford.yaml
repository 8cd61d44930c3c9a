name: Miller’s Ford
number: 1
map: ford
text: The militia holds the only bridge for miles. The Lancers are on their way, and so is an Ogre, with a limp.
turns: 10
turn_order: [ogre, militia, lancers]
teams: [[militia, lancers]]
forces:
  militia:
    setup: [north_bank, outposts]
    units: {command_post: 1, heavy_tank: 4, infantry: 9}
    at:
      command_post: 0603
      heavy_tank: [0506, 0706]
      infantry: {0605: 3, 0410: 2}
    buy:
      - points: 51
        from: [missile_tank, light_tank, howitzer]
        most: {howitzer: 1}
        suggested: {missile_tank: 4, light_tank: 5, howitzer: 1}
    limits:
      - {zone: outposts, attack: 8}
  lancers:
    arrives:
      - {turn: 3, enters: east_road, units: {gev: 3}}
      - {turn: 5, enters: [north_road, east_road], units: {gev: 1, heavy_tank: 1}}
  ogre:
    enters: south_edge
    units: {siege_ogre: 1}
    lost: {siege_ogre.track: 19}
victory_points:
  awards:
    - {side: ogre, destroy: [armor, hover, artillery, infantry]}
    - {side: ogre, destroy: command_post, points: 25}
    - {side: ogre, exit: north_road, points: 30}
    - {side: militia, destroy: siege_ogre, points: 110}
    - {hold: town, points: 25}
  margin_for: ogre
  results:
    - {margin: 60+, side: ogre, name: Breakthrough}
    - {margin: 20 to 59, side: ogre, name: Bridgehead}
    - {margin: 0 to 19, draw: true, name: Stalemate}
    - {margin: -1 or less, side: militia, name: The ford holds}
variants:
  long-march:
    name: The long march
    text: The Ogre has fought its way here, and the Lancers are farther off.
    turns: 12
    forces:
      ogre:
        lost: {siege_ogre.track: 19, siege_ogre.missiles: 3}
      lancers:
        arrives:
          - {turn: 5, enters: [north_road, east_road], units: {gev: 4}}
