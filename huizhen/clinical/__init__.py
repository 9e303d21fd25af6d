"""Clinical facts, the vocabulary that names them, and the rules that are written over them."""
