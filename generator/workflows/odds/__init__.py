"""A pack -> the answers of `bagkit odds`."""
