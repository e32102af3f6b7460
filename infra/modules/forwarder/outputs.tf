# It has none.
