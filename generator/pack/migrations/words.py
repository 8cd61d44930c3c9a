"""Words that bagkit took up after packs could use them for ends of their own. Such a pack keeps its meaning.

This imports nothing, so the model and the loader may ask here.
"""

# Keys of a unit. A stat of this name takes the key's place.
YIELDING_KEYS = ("color",)
# Stock art. A picture of this name in the pack's art/ comes first.
YIELDING_TERRAIN = ("village", "farm", "fort", "trenches")
# Files of a pack. One is read only if it has the section of its name, and no look-alike is taken for a slip.
YIELDING_FILES = ("examples",)
# These look like a pack's files misnamed, and are left alone.
UNCLAIMED_FILES = ("rules.txt",)
