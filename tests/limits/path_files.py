"""Each format of paths, as a file of so many paths through the same points."""

import struct
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from file_parts import Part, Parts, joined, listed

SCENE = '{"format": "camber", "version": 1,\n"nodes": ['
GODOT = "[gd_scene format=3]\n"
GODOT_ROOT = '[node name="Level" type="Node3D"]\n'
SVG = '<svg xmlns="http://www.w3.org/2000/svg">\n'
TMX = '<map orientation="orthogonal">\n<objectgroup>\n'
TMJ = '{"tiledversion": "1.8",\n"layers": [{"objects": ['
BAKED = '{"format": "camber-baked",\n"paths": ['
OWN_GLTF = '{"extras": {"format": "camber-gltf", "camber": {"format": "camber"}},\n"nodes": ['


@dataclass
class Paths:
    count: int = 1
    points: int = 2  # In each.
    reach: int = 1  # The x of every other point.
    interval: float = 1

    def each(self, item: Callable[[int], str], separator: str = ",\n") -> Iterator[str]:
        return listed(self.count, item, separator)

    def line(self, point: str, separator: str = ",") -> str:
        """`point` has an X in it."""
        pair = [point.replace("X", "0"), point.replace("X", str(self.reach))]
        return separator.join(pair * (self.points // 2) + pair[:self.points % 2])


def scene_node(paths: Paths) -> str:
    points = paths.line('{"position":[X,0,0]}')
    return (f'{{"type":"Path3D","properties":{{"bakeInterval":{paths.interval}}},'
            f'"points":[{points}]}}')


def scene(paths: Paths) -> Parts:
    node = scene_node(paths)
    return joined(SCENE, paths.each(lambda _: node), "]}")


def baked(paths: Paths) -> Parts:
    node = scene_node(paths)
    return joined(BAKED, paths.each(lambda i: f'{{"node":"P{i}",{node[1:]}'), "]}")


def own_gltf(paths: Paths) -> Parts:
    node = scene_node(paths)
    return joined(OWN_GLTF, paths.each(lambda _: f'{{"extras":{{"camber":{node}}}}}'), "]}")


def godot(paths: Paths) -> Parts:
    return joined(
        GODOT, f'[sub_resource type="Curve3D" id="1"]\nbake_interval = {paths.interval}\n',
        '_data = {"points": PackedVector3Array(', paths.line("0,0,0,0,0,0,X,0,0"), ")}\n",
        GODOT_ROOT,
        paths.each(lambda i: f'[node name="P{i}" type="Path3D" parent="."]\n'
                             'curve = SubResource("1")', "\n"))


def svg(paths: Paths) -> Parts:
    shape = f'<path d="M{paths.line("X 0", " ")}"/>'
    return joined(SVG, paths.each(lambda _: shape, "\n"), "</svg>")


def gzipped(parts: Parts) -> Iterator[Part]:
    packer = zlib.compressobj(1, wbits=31)
    for part in parts:
        assert isinstance(part, str)
        yield packer.compress(part.encode())
    yield packer.flush()


def gzipped_spaces(mebibytes: int) -> Parts:
    """Packs one mebibyte and repeats that, which leaves the checksum wrong."""
    packer = zlib.compressobj(wbits=-15)
    block = packer.compress(b" " * (1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH)
    return [b"\x1f\x8b\x08" + bytes(7), block * mebibytes, packer.flush(),
            struct.pack("<II", 0, mebibytes << 20)]


def tmx(paths: Paths) -> Parts:
    shape = f'<object><polyline points="{paths.line("X,0", " ")}"/></object>'
    return joined(TMX, paths.each(lambda _: shape, "\n"), "</objectgroup></map>")


def tmj(paths: Paths) -> Parts:
    shape = '{"polyline":[' + paths.line('{"x":X,"y":0}') + "]}"
    return joined(TMJ, paths.each(lambda _: shape), "]}]}")


def csv(paths: Paths) -> Parts:
    rows = paths.line("@,X,0", "\n")
    return joined("path,x,y\n", paths.each(lambda i: rows.replace("@", f"P{i}"), "\n"))


def point_list(paths: Paths) -> Parts:
    points = f'[{paths.line("[X,0]")}]'
    return joined("[", paths.each(lambda _: points), "]")


def path_node(paths: Paths) -> Parts:
    node = (f'{{"type":"PathNode","properties":{{"bakeInterval":{paths.interval}}},'
            f'"points":[{paths.line("[X,0,0,0,0,0]")}]}}')
    return joined("[", paths.each(lambda _: node), "]")


@dataclass
class PathFormat:
    name: str
    file: str
    write: Callable[[Paths], Parts]
    has_interval: bool = False  # The others are given an interval that suits their length.


PATH_FORMATS = [
    PathFormat("scene", "a.camber.json", scene, True),
    PathFormat("Godot", "a.tscn", godot, True),
    PathFormat("baked JSON", "a.json", baked, True),
    PathFormat("Camber's glTF", "a.gltf", own_gltf, True),
    PathFormat("PathNode", "a.json", path_node, True),
    PathFormat("SVG", "a.svg", svg),
    PathFormat("SVGZ", "a.svgz", lambda paths: gzipped(svg(paths))),
    PathFormat("TMX", "a.tmx", tmx),
    PathFormat("TMJ", "a.tmj", tmj),
    PathFormat("CSV", "a.csv", csv),
    PathFormat("JSON list", "a.json", point_list),
]
