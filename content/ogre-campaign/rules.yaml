terrain:
  metropolis:
    name: Metropolis
    text: A supply source, if linked.
    art: art/metropolis.svg
    color: "#efdcb8"
  city:
    name: City
    text: A supply source, if linked.
    art: art/city.svg
  port:
    name: Port
    text: A city, linked to all others with a port.
    art: art/port.svg
  factory:
    name: Factory
    text: Repairs {{ campaign.facilities.factory.repairs | plural('points') }} a day.
    art: art/factory.svg
  forest:
    name: Forest
    text: Hides a halted company from satellites.
    art: [forest, art/forest_1.svg, art/forest_2.svg, art/forest_3.svg]
    color: "#e3e8c9"
  hills:
    name: Hills
    text: Enter and leave by road only.
    art: [hills, art/hills_1.svg, art/hills_2.svg]
    color: "#efe4c8"
  sea:
    name: Sea
    text: Nobody marches here.
    art: [art/waves_1.svg, art/waves_2.svg, art/waves_3.svg]
    color: "#c9e1ea"
    line: shore
    barrier: true
  river:
    name: River
    text: Only Ogres, hovers and infantry cross without a bridge.
    line: river
    color: "#4a86ab"
    barrier: true
    open_to: [giant, hover, infantry]
  road:
    name: Road
    text: March at road speed. Links cities.
    line: road
    color: "#a8602f"
  rail:
    name: Rail line
    text: Links cities, and bridges rivers.
    line: rail
    color: "#3a3733"

# Each is `about` the campaign, so that another pack's bare rulings() leaves it for these chapters.
rulings:
  campaign_day:
    about: campaign
    text: >-
      The order of the day is ours. Counters stay face down until a satellite finds them or an enemy is in the
      next hex. A march stops in a hex with an enemy counter. A place is held by the last side to have a company in it.
  campaign_battles:
    about: campaign
    text: >-
      Fight on any battle map, with every company and post in the hex. Whoever was there first sets up, and the
      other side enters by an edge. Survivors who leave the map fall back one hex; the side that stays keeps the
      wrecks. Damage to an Ogre stays on its card.
  campaign_limits:
    about: campaign.post_types
    text: >-
      The limits in the table are the ones that count; the usual loads are only advice. A post’s limit covers the
      companies that answer to it directly. Every force needs one Alpha.
  campaign_posts:
    about: campaign.posts_move_as
    text: >-
      An unhardened post has no Defense at all. We have no figures for the hover truck, so a post moves as a
      {{ derived.campaign.post_transport }}.
  campaign_orders:
    about: campaign
    text: >-
      An order to one company costs {{ campaign.order_cost | plural('command point') }}, and stands until it is done or
      replaced. Points come back each morning. The company needs supply; its post does not. Reassigning one, even
      from a lost Gamma, is an order from its new post. A post moves itself for free, and gains experience only if
      you both agree.
  campaign_modifier:
    about: campaign
    text: >-
      The original has lost the sign of its die modifiers. We read each as {{ campaign.modifier }}, on combat rolls
      only. Having no command and no supply is still {{ campaign.modifier }}.
  campaign_supply:
    about: campaign
    text: >-
      Every city and port on the map is major.
      A link is a road or rail line clear of enemy companies and demolitions. A company is in supply if it can
      trace a path of hexes that it could march through, free of the enemy, to a source that its side holds.
  campaign_isolation:
    about: campaign
    text: >-
      Pay and roll for each company once a day, where the original says each turn: at that rate most pockets would
      give up within the hour. A depot feeds any company that can trace a path to it.
  campaign_speeds:
    about: campaign.road_rate
    text: >-
      The original’s speed tables are lost. Ours exempt roads from that limit: they get
      {{ campaign.road_rate * 100 }}% of top speed, and open country {{ campaign.cross_country_rate * 100 }}%. Add both
      phases of a hover’s Move. A company keeps the pace of its slowest unit, so one with a howitzer stays where it is.
  campaign_hexes:
    about: campaign
    text: >-
      A hex of the strategic map is {{ campaign.miles_per_hex | plural('miles') }} across, and the terrain rules in its key are
      ours. March an hour at a time and add up each company’s miles: it moves one hex for every
      {{ campaign.miles_per_hex }}, and carries the rest over. Count single turns when it matters who arrives first.
  campaign_ogres:
    about: campaign.record_endurance
    text: Anything with a record card marches and is mended as an Ogre.
  campaign_satellites:
    about: campaign
    text: >-
      The original ranks the targets and gives no dice. Pick a hex, and roll a d6 for each enemy counter within
      {{ campaign.satellite_radius | plural('hexes') }}. A post or depot that has never moved is seen on {{ campaign.spot_fixed }},
      anything on the march on {{ campaign.spot_moving }}, and anything else on {{ campaign.spot_halted }}. The enemy
      then rolls in secret, and on a {{ campaign.false_report }} may lie about one counter instead of showing it.
  campaign_salvage:
    about: campaign.repair_rate
    text: >-
      An XX is a kill at {{ combat.automatic }} or better. The fraction of the price is missing from the original,
      and {{ campaign.repair_rate * 100 }}% is our inference. A Gamma post repairs nothing.
  campaign_parts:
    about: campaign.part_prices
    text: The original’s prices for parts are lost, so these stand in, box by box. An Ogre with every box crossed off is past saving.
