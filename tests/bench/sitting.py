"""Plays one of the games on piped answers, and then prints its peak memory."""

import sys

from tests.bench.memory import megabytes

game, *flags = sys.argv[1:]
if game == "fivecard":
    from fivecard import Game

    main = Game.main
else:
    from threecard.__main__ import main

assert main([*flags, "--seed", "1"]) == 0
print(megabytes("VmHWM"))
