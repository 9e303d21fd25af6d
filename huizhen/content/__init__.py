"""Clinical knowledge and wording, as YAML."""
