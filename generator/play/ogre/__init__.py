"""Games of Ogre's kind: treads, rams, pooled fire, passengers, loot and special rules. `family.py` ties them up."""
