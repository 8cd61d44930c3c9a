"""A layout -> the files of a kit, its manifest, and their safe arrival on disk."""
