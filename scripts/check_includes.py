#!/usr/bin/env python3
"""Fails an include from a folder that the including folder's target does not link, and folders
that use each other in a circle.

Usage: scripts/check_includes.py [TOP_OF_CHECKOUT]
"""

import re
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

LAYERS = ("app", "core", "undo", "viewport")


def read_uses(top: Path) -> dict[str, set[str]]:
    """The folders that each folder's camber_folder() or camber_public_library() names."""
    uses: dict[str, set[str]] = {}
    for layer in LAYERS:
        for file in (top / layer).rglob("CMakeLists.txt"):
            call = re.search(r"^camber_(?:folder|public_library)\((.*?)\)",
                             file.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)
            words = call[1].split() if call else []
            uses[file.parent.relative_to(top).as_posix()] = {
                word for word in words if word.split("/")[0] in LAYERS}
    return uses


def find_faults(top: Path) -> list[str]:
    uses = read_uses(top)
    linked: dict[str, set[str]] = {}
    try:
        for folder in TopologicalSorter(uses).static_order():
            linked[folder] = {folder}.union(*(linked[used] for used in uses.get(folder, ())))
    except CycleError as error:
        return ["These folders use each other in a circle: " + ", ".join(error.args[1])]
    faults = []
    for file in sorted(file for layer in LAYERS for file in (top / layer).rglob("*")
                       if file.suffix in (".h", ".cpp")):
        name = file.relative_to(top).as_posix()
        folder = re.sub(r"(/include/camber)?/[^/]*$", "", name)
        if folder not in uses:
            faults.append(f"{name}: its folder has no CMakeLists.txt")
            continue
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            include = re.match(r'#\s*include "(.*?)/?[^/]*"', line)
            if include and include[1] not in linked[folder]:
                faults.append(f"{name}:{number}: {folder}/CMakeLists.txt does not use "
                              f"{include[1] or 'this: name it from the top of the checkout'}")
    return faults


if __name__ == "__main__":
    found = find_faults(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).resolve().parent.parent)
    sys.exit("\n".join(found) or 0)
