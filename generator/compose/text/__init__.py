"""Pack text -> blocks of a document: look-ups filled in, Markdown read, named blocks expanded."""
