# What `bagkit edit` offers to add to a pack. These are looks alone: what each does in play is the designer's to say.
woods: {name: Woods, art: forest}
hills: {name: Hills, art: hills}
mountains: {name: Mountains, art: mountains}
rough: {name: Rough, art: rough}
swamp: {name: Swamp, art: swamp}
sand: {name: Sand, art: sand}
fields: {name: Fields, art: fields}
water: {name: Water, art: water, line: shore}
farm: {name: Farm, art: farm}
village: {name: Village, art: village}
town: {name: Town, art: town}
city: {name: City, art: city}
fort: {name: Fort, art: fort}
trenches: {name: Trenches, art: trenches}
crater: {name: Crater, art: crater, turn_art: true}
river: {name: River, line: river}
ridge: {name: Ridge, art: rubble}
border: {name: Border, line: dashed, color: "#8a2f2f"}
road: {name: Road, line: road}
railway: {name: Railway, line: rail, color: "#33302c"}
