#!/usr/bin/env python3
"""Fails unless a binding gives the bits of `camber simulate`, for every scene that only has motion.

Usage: tests/bindings/compare.py CAMBER COMMAND...

COMMAND is given a scene file. It plays 2,400 frames of 1/60 s, and prints a line for each event,
"event TIME TYPE NODE COPY NAME", and then one for each node in order, "node" and its twelve numbers.
After each of those comes "copy NODE VISIBLE X Y Z" for the node itself and for each of its copies.
"""

import json
import subprocess
import sys

SCENES = ["tests/data/motion.camber.json"] + [
    f"examples/{name}.camber.json" for name in (
        "circuit-2d", "cutscene", "forest", "patrol", "race", "river", "shot", "town", "valley", "wave-2d")]
EVENT_TYPES = ["finished", "looped", "turned", "marker"]


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def compare(camber: str, command: list[str], scene: str) -> None:
    expected = json.loads(output_of(camber, "simulate", scene, "--seconds", "40", "--json"))
    paths = list(expected["nodes"])
    lines = output_of(*command, scene).splitlines()
    events = [(float(time), EVENT_TYPES[int(kind)], paths[int(node) - 1], int(copy), name)
              for _, time, kind, node, copy, name in (line.split(" ", 5) for line in lines if line.startswith("event"))]
    if events != [(each["time"], each["event"], each["node"], each.get("copy", 0), each.get("name", ""))
                  for each in expected["events"]]:
        sys.exit(f"{scene}: the events differ: {events}")
    transforms = [[float(word) for word in line.split()[1:]] for line in lines if line.startswith("node")]
    for (path, node), numbers in zip(expected["nodes"].items(), transforms, strict=True):
        basis = [number for column in node.get("basis", []) for number in column]
        if numbers[:len(basis)] != basis or numbers[9:9 + len(node["position"])] != node["position"]:
            sys.exit(f"{scene}: {path} is at {numbers}, and not {node}")
    for number, (path, node) in enumerate(expected["nodes"].items(), 1):
        size = len(node["position"])
        copies = [(words[2] == "1", [float(word) for word in words[3:3 + size]])
                  for words in (line.split() for line in lines if line.startswith(f"copy {number} "))]
        if "copies" in node and copies != [(each["active"], each["position"]) for each in node["copies"]]:
            sys.exit(f"{path} in {scene}: the copies are {copies}")


if __name__ == "__main__":
    for each in SCENES:
        compare(sys.argv[1], sys.argv[2:], each)
