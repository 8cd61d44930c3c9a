"""What is printed can be read, and goes in the bag."""
