"""One grammar for every language but English. A `Language` gives it the words."""
