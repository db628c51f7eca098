"""Benchmarks, run by hand: `python -m tests.bench.NAME`. docs/performance.md has the figures."""
