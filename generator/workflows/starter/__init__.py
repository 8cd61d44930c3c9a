"""What an author starts from: a first pack, and the schema that editors check it by."""
