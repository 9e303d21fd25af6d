"""Traditional Chinese medicine: syndromes, formulas, herbs and acupoints."""
