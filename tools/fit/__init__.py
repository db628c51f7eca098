"""Makes the models in `analysis/hidden/model/data`: `python -m tools.fit SCRATCH_FOLDER`."""
