"""English."""

from werdict.normalize.languages.en.english import English

RULES = English
