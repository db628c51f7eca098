"""Rulings and analyses as text, JSON, CSV and HTML. Every sentence is written here."""
