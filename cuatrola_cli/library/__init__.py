"""What `import cuatrola_cli` offers. Nothing here prints or exits."""
