"""The mistakes that matter: amounts, numbers, dates, names and negations, compared by value."""
