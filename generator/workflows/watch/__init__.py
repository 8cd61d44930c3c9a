"""A pack on disk -> a live page that follows every save."""
