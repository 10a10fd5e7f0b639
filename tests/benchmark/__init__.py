"""The benchmark: `python -m tests.benchmark`. No test asserts a time."""
