"""SVG, PNG, JPEG and WebP files -> drawings."""

# Stays in the paths of SVG art until it is given its ink.
CURRENT_COLOR = "currentcolor"
