#!/usr/bin/env python3
"""Runs clang-tidy over a configured and built tree, remembering what has passed.

Usage: scripts/tidy.py BUILD_DIR [FOLDER...]

Most of clang-tidy's time goes into Qt's and Eigen's headers, so the sources of a layer, such as app
or core/formats, are checked as one translation unit. File-local names must therefore be unique
within a layer. A pass is remembered, outside the checkout, under a hash of the preprocessed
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
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = "clang-tidy-19"
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "camber" / "tidy"
OURS = f"^{ROOT}/(app|bindings|core|examples|tests|undo|viewport)/"
# Folders whose helpers have the same names as others, and so cannot share a unit.
SEPARATE_TESTS = ("benchmarks", "fuzz")


@dataclass
class Batch:
    compiler: str
    flags: dict[str, None] = field(default_factory=dict)  # Of all its sources, each once.
    sources: list[Path] = field(default_factory=list)


def portable_flags(command: list[str]) -> list[str]:
    """The flags that say what the code means, without GCC's precompiled header and tuning."""
    flags: list[str] = []
    words = iter(command[1:])
    for word in words:
        if word in ("-o", "-c", "-include", "-MF", "-MT"):
            next(words)
        elif word == "-isystem":
            flags.append(word + next(words))
        elif word.startswith(("-D", "-I", "-std=", "-fPI", "-m")) and word != "-DNDEBUG":
            flags.append(word)
    return flags


def layer_of(source: Path, flags: list[str]) -> str:
    parts = source.relative_to(ROOT).parts
    if "int main(" in source.read_text(encoding="utf-8") and parts[0] != "app":
        return "/".join(parts)
    if parts[0] == "tests" and parts[1] not in SEPARATE_TESTS:
        return "tests with a window" if "-DQT_WIDGETS_LIB" in flags else "tests"
    return parts[0] if parts[0] in ("app", "undo") else "/".join(parts[:2])


def sources_of(unit: Path) -> list[Path]:
    """The files that a unity build's translation unit includes, or else the file itself."""
    if unit.parent.name != "Unity":
        return [unit]
    return [Path(name) for name in re.findall(r'#include "(.*)"', unit.read_text(encoding="utf-8"))]


def find_batches(build: Path, folders: list[Path]) -> dict[str, Batch]:
    batches: dict[str, Batch] = {}
    seen: set[Path] = set()
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        command = shlex.split(entry["command"])
        flags = portable_flags(command)
        for source in sources_of(Path(entry["file"])):
            wanted = any(source.is_relative_to(folder) for folder in folders)
            if wanted and not source.is_relative_to(build) and source not in seen:
                seen.add(source)
                batch = batches.setdefault(layer_of(source, flags), Batch(command[0]))
                batch.flags.update(dict.fromkeys(flags))
                batch.sources.append(source)
    return batches


def check(name: str, batch: Batch, unit: Path, settings: bytes) -> bool:
    unit.write_text("".join(f'#include "{path}"\n' for path in sorted(batch.sources)),
                    encoding="utf-8")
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
    print(f"clang-tidy {name}: {verdict}", flush=True)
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
        largest_first = sorted(batches, key=lambda name: -len(batches[name].sources))
        jobs = [
            pool.submit(check, name, batches[name], units / f"unit{number}.cpp", settings)
            for number, name in enumerate(largest_first)
        ]
    return 0 if jobs and all([job.result() for job in jobs]) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
