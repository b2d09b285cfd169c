"""The benchmarks behind the figures of the manual. `python -m benchmarks --help` lists their parts.

Each part is a function that takes `quick` and yields tables. Whatever it compares, it runs in alternating
turns, so that noise hits every side alike, and it stops the run if a side did not do the work. That a call's
cost does not grow with what is stored is not timed here: tests/storage counts its instructions.
"""
