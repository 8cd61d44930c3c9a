"""Role-playing statistics -> the figures of a unit."""
