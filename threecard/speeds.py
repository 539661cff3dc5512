"""The four speeds. Each number multiplies the length of every pause."""

SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}
