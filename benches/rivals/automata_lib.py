"""Prints the seconds that automata-lib takes to build the password policy and count it, and the count.

The argument is the length.
"""

import sys
import time
from itertools import product

from automata.fa.dfa import DFA

printable = {chr(code) for code in range(ord("!"), ord("~") + 1)}
began = time.perf_counter()
spellings = set()
for banned in ("pass", "admin", "qwerty", "1234"):
    spellings.update(map("".join, product(*zip(banned, banned.upper()))))
allowed = DFA.from_substrings(printable, spellings, contains=False)
for needed in (str.islower, str.isupper, str.isdigit, lambda c: not c.isalnum()):
    table = {seen: {c: seen | needed(c) for c in printable} for seen in (0, 1)}
    allowed = allowed.intersection(
        DFA(states=set(table), input_symbols=printable, transitions=table, initial_state=0, final_states={1})
    )
count = allowed.count_words_of_length(int(sys.argv[1]))
print(time.perf_counter() - began, count)
