"""Syntax only: YAML to typed records with line numbers, and back."""
