"""Every name leads to something, and nothing that is defined goes unused."""
