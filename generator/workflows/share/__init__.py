"""A pack -> a release: its kits, pictures, source and web page, as a folder and a zip."""
