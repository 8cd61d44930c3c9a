"""Files -> one frozen, typed Pack that remembers file, line and column."""
