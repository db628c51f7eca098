"""Benchmarks, run by hand: `python -m tools.bench.NAME`. docs/performance.md has the figures."""
