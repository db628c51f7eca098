"""Makes the models in `analysis/hidden/models`: `python -m tools.fit SCRATCH_FOLDER`."""
