"""Self-contained web pages, from Jinja2 templates with escaping on."""
