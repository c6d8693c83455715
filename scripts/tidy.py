#!/usr/bin/env python3
"""Runs clang-tidy over a configured and built tree, remembering what has passed.

Usage: scripts/tidy.py BUILD_DIR [FOLDER...]

Most of clang-tidy's time goes into Qt's and Eigen's headers, so the sources of one folder that
share their flags are checked as one translation unit. File-local names must therefore be unique
within a folder. A pass is remembered, outside the checkout, under a hash of the preprocessed
text, the flags and the checks.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = "clang-tidy-19"
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "camber" / "tidy"
OURS = f"^{ROOT}/(app|core|examples|tests|undo|viewport)/"


@dataclass(frozen=True)
class Batch:
    folder: Path
    compiler: str
    flags: tuple[str, ...]


def portable_flags(command: list[str]) -> tuple[str, ...]:
    """The flags that say what the code means, without GCC's precompiled header and tuning."""
    flags: list[str] = []
    words = iter(command[1:])
    for word in words:
        if word in ("-o", "-c", "-include", "-MF", "-MT"):
            next(words)
        elif word == "-isystem":
            flags += [word, next(words)]
        elif word.startswith(("-D", "-I", "-std=", "-fPI", "-m")) and word != "-DNDEBUG":
            flags.append(word)
    return tuple(flags)


def sources_of(unit: Path) -> list[Path]:
    """The files that a unity build's translation unit includes, or else the file itself."""
    if unit.parent.name != "Unity":
        return [unit]
    return [Path(name) for name in re.findall(r'#include "(.*)"', unit.read_text(encoding="utf-8"))]


def find_batches(build: Path, folders: list[Path]) -> dict[Batch, list[Path]]:
    batches: dict[Batch, list[Path]] = {}
    seen: set[Path] = set()
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        command = shlex.split(entry["command"])
        for source in sources_of(Path(entry["file"])):
            wanted = any(source.is_relative_to(folder) for folder in folders)
            if wanted and not source.is_relative_to(build) and source not in seen:
                seen.add(source)
                batch = Batch(source.parent, command[0], portable_flags(command))
                batches.setdefault(batch, []).append(source)
    return batches


def check(batch: Batch, sources: list[Path], unit: Path, settings: bytes) -> bool:
    unit.write_text("".join(f'#include "{path}"\n' for path in sorted(sources)), encoding="utf-8")
    # -CC keeps comments, since NOLINT changes the verdict.
    preprocess = [batch.compiler, "-E", "-P", "-CC", "-dD", *batch.flags, str(unit)]
    text = subprocess.run(preprocess, capture_output=True, check=False).stdout
    key = (settings + " ".join(batch.flags).encode() + text).replace(bytes(ROOT), b"")
    passed = CACHE / hashlib.sha256(key).hexdigest()
    if text and passed.exists():
        return True

    options = ["--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--header-filter={OURS}"]
    tidy = [TIDY, *options, str(unit), "--", *batch.flags]
    result = subprocess.run(tidy, capture_output=True, text=True, check=False)
    verdict = "ok" if result.returncode == 0 else f"FAILED\n{result.stdout}{result.stderr}"
    print(f"clang-tidy {batch.folder.relative_to(ROOT)}: {verdict}", flush=True)
    if result.returncode == 0:
        passed.touch()
    return result.returncode == 0


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0].startswith("-"):
        print(__doc__, file=sys.stderr)
        return 2
    build = Path(arguments[0]).resolve()
    batches = find_batches(build, [Path(name).resolve() for name in arguments[1:]] or [ROOT])
    units = build / "tidy"
    units.mkdir(exist_ok=True)
    CACHE.mkdir(parents=True, exist_ok=True)
    version = subprocess.run([TIDY, "--version"], capture_output=True, check=True).stdout
    settings = version.splitlines()[0] + (ROOT / ".clang-tidy").read_bytes()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [
            pool.submit(check, batch, sources, units / f"unit{number}.cpp", settings)
            for number, (batch, sources) in enumerate(batches.items())
        ]
    return 0 if jobs and all(job.result() for job in jobs) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
