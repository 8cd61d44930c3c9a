"""A spreadsheet that a pack names -> the same nodes that YAML would have given."""
