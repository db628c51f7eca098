"""Makes the models in `analysis/hidden/models`: `python -m tests.fit SCRATCH_FOLDER`."""
