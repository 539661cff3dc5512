"""The questions, the coach and the practice mode of Five Card Draw.

A *hold* is a choice of which cards to keep. Each of five cards is kept or discarded, so a hand
has 32 holds. The coach ranks them by their chance of winning.

Nothing here imports fivecard.py. That file passes its rules in, as a `DrawRules`.
"""
