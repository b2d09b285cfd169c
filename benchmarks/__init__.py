"""The benchmarks. `python -m benchmarks --help` lists them.

Each is a function that takes `quick` and yields tables. Whatever it compares, it runs in alternating turns,
so that noise hits every side alike, and it stops the run if a side did not do the work.
"""
