"""SVG, PNG and JPEG files -> drawings."""
