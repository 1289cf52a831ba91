"""usage: ladders_harness.py check|serve FILE

`check` compiles the file and prints the interpreter's path. `serve` calls its LeetCode function
once for each line of input, on a new instance as the site does.
"""

import os
import sys
import threading
import traceback
import types
from typing import Any, Callable, Dict, List, TextIO

# What the site has imported before a solution's first line. Later names win, so `pow` and `open`
# stay the built-in ones.
PRELUDE = """
from typing import *
from string import *
from re import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from random import *
from itertools import *
from functools import *
from operator import *
from io import *
from sys import *
from builtins import *
import string, re, collections, heapq, bisect, copy, math, random, itertools, functools
import operator, io, sys, json, queue, typing
"""


def compiled(path: str) -> types.CodeType:
    with open(path, encoding="utf-8") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)


def load(path: str) -> Callable[[List[List[int]]], object]:
    module = sys.modules["solution"] = types.ModuleType("solution")
    names: Dict[str, Any] = vars(module)
    exec(PRELUDE, names)
    exec(compiled(path), names)
    owners = [names.get("Solution"), *names.values()]
    for owner in owners:
        if isinstance(owner, type) and hasattr(owner, "snakesAndLadders"):
            return lambda board: owner().snakesAndLadders(board)
    return lambda board: names["snakesAndLadders"](board)


def serve(path: str, boards: TextIO, results: int) -> None:
    solve = load(path)
    os.write(results, b"\n@ladders:\n")
    for line in boards:
        side, *cells = map(int, line.split())
        result = solve([cells[row * side : (row + 1) * side] for row in range(side)])
        shown = repr(result) if isinstance(result, str) else str(result)
        os.write(results, f"\n@ladders:{shown[:100]}\n".encode())


def serve_or_die(path: str) -> None:
    # The solution may read, close or replace the standard streams, so the harness has copies.
    boards, results = os.fdopen(os.dup(0)), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    try:
        serve(path, boards, results)
    except BaseException as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != path:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        sys.stderr.flush()
        os._exit(1)


def main() -> None:
    command, path = sys.argv[1:]
    if command == "serve":
        # The site allows deep recursion too.
        sys.setrecursionlimit(100_000)
        threading.stack_size(200 << 20)
        threading.Thread(target=serve_or_die, args=(path,)).start()
        return
    try:
        compiled(path)
    except (SyntaxError, ValueError) as error:
        message = "".join(traceback.format_exception_only(type(error), error))
        sys.exit(message if path in message else f"{path}: {message}")
    print(sys.executable)


if __name__ == "__main__":
    main()
