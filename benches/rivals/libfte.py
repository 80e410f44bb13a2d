"""Prints the seconds that libfte takes to unrank a word, and the last one it made.

The arguments are the length, a file with the automaton in AT&T format, and a file of ranks.
"""

import pathlib
import sys
import time

from fte.formats.regex.dfa import DFA

length = int(sys.argv[1])
dfa = DFA(pathlib.Path(sys.argv[2]).read_text(), length)
ranks = [int(line) for line in pathlib.Path(sys.argv[3]).read_text().split()]

began = time.perf_counter()
for rank in ranks:
    word = dfa.unrank(rank, length)
print(f"{(time.perf_counter() - began) / len(ranks):.12f}", word.hex())
