"""The combat table, and other tables of rolls and bands, are whole and give each option a use."""
