#!/usr/bin/env python3
"""Gives the camber program input at and past each limit of docs/limits.md.

Usage: tests/limits/limits.py CAMBER [REGEX]

Input past a limit must be refused under a 2 GB cap, with the file, the place and the cause.
With CAMBER_LONG_TESTS=1 the large files run too, input at a limit must work, and times are judged.
REGEX picks cases by name.
"""

import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from cases import Case, all_cases
from file_parts import write

MEMORY_CAP = 2_000_000_000
PROMPT_SECONDS = 2
# Processor time, of which work that grows with the square of the input takes far more.
MOST_SECONDS = 240


@dataclass
class Outcome:
    code: int
    output: str
    errors: str
    seconds: float
    processor_seconds: float
    peak_bytes: int


def run(command: list[str], folder: Path, capped: bool) -> Outcome:
    def restrict() -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
        if capped:
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))

    environment = os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": "en",
                                "XDG_CONFIG_HOME": str(folder)}
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        start = time.monotonic()
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=output,
                                   stderr=errors, preexec_fn=restrict)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.monotonic() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        texts = []
        for stream in (output, errors):
            stream.seek(max(0, stream.seek(0, os.SEEK_END) - 20_000))
            texts.append(stream.read().decode(errors="replace"))
    return Outcome(process.returncode, texts[0], texts[1], seconds,
                   usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024)


def fault(case: Case, outcome: Outcome, size: int, timed: bool) -> str | None:
    if outcome.code != (case.code if case.refused else 0):
        return f"the exit code is {outcome.code}"
    if not re.search(case.expected, outcome.errors if case.refused else outcome.output):
        return f"it does not say /{case.expected}/"
    place = r":\d+" if case.placed else ""
    if case.refused and not re.search(re.escape(case.file) + place, outcome.errors):
        return "it does not give the file and the place"
    # The program has one thread at work here, so this is its time on an idle machine.
    if timed and case.prompt and outcome.processor_seconds > PROMPT_SECONDS:
        return f"it took over {PROMPT_SECONDS} s"
    if case.most_memory and outcome.peak_bytes > case.most_memory * size:
        return f"it took over {case.most_memory} times the file's size in memory"
    return None


def check(camber: Path, case: Case, timed: bool) -> bool:
    with tempfile.TemporaryDirectory(prefix="camber-limits-") as name:
        folder = Path(name)
        size = write(folder / case.file, case.content())
        for file, text in case.beside.items():
            write(folder / file, [text])
        outcome = run([str(camber), *(case.command or ("info", case.file))], folder, case.refused)
    wrong = fault(case, outcome, size, timed)
    print(f"{'FAIL' if wrong else 'ok':4} {case.name:50} {size / 1e6:8.1f} {outcome.seconds:7.2f}"
          f" {outcome.processor_seconds:7.2f} {outcome.peak_bytes / 1e6:7.0f}", flush=True)
    if wrong:
        print(f"     {wrong}: {outcome.errors[-300:].strip()} {outcome.output[-300:].strip()}")
    return wrong is None


def main(arguments: list[str]) -> int:
    if len(arguments) not in (1, 2):
        print(__doc__, file=sys.stderr)
        return 2
    long_form = os.environ.get("CAMBER_LONG_TESTS", "0") not in ("", "0")
    pattern = arguments[1] if len(arguments) > 1 else ""
    cases = [case for case in all_cases()
             if (long_form or not case.heavy) and re.search(pattern, case.name)]
    print(f"{'':55} {'File MB':>8} {'Wall s':>7} {'CPU s':>7} {'Peak MB':>7}")
    passed = sum(check(Path(arguments[0]).resolve(), case, long_form) for case in cases)
    print(f"{passed} of {len(cases)} passed")
    return 0 if cases and passed == len(cases) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
