"""Reading text: folding, tokens, sentences, phrases, numbers, units, dates and negation."""
