"""What is given to the program, and what it must answer."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

import ground_files as ground
from file_parts import Hole, Parts, filled, joined, listed
from path_files import (BAKED, GODOT, GODOT_ROOT, OWN_GLTF, PATH_FORMATS, SCENE, SVG, TMJ, TMX,
                        Paths, gzipped, gzipped_spaces, scene)

TEXT = 256 << 20
NESTING = 256
NODES = 100_000
POINTS = 500_000
CURVE_SAMPLES = 4_000_000
COORDINATE = 10**9
SIDE = 16_385
TRIANGLES = 20_000_000

Content = Callable[[], Parts]
QA = ("qa", "a.qa", "--out", "out", "--no-reports")


@dataclass
class Case:
    name: str
    file: str
    content: Content
    expected: str  # A pattern for the end of the errors if it is refused, or else of the output.
    refused: bool
    code: int = 2  # Of the refusal.
    placed: bool = False  # The refusal gives a line.
    prompt: bool = False  # A size or a header shows that it is past the limit.
    heavy: bool = False  # For the long form only.
    most_memory: int = 0  # As a multiple of the file's size.
    command: tuple[str, ...] = ()
    beside: dict[str, str] = field(default_factory=dict)


past = partial(Case, refused=True)
within = partial(Case, refused=False, heavy=True)


def text(*pieces: str) -> Content:
    return lambda: pieces


def scene_with(kind: str, key: str, file: str) -> dict[str, str]:
    return {"user.camber.json": f'{SCENE}{{"type": "{kind}", "properties": {{"{key}": "{file}"}}}}]}}'}


def text_sizes() -> Iterator[Case]:
    too_large = partial(past, content=lambda: [Hole(TEXT + 1)], expected="256 MiB", prompt=True)
    for file in ("a.camber.json", "a.json", "a.tscn", "a.tres", "a.svg", "a.tmx", "a.tmj", "a.csv",
                 "a.gltf"):
        yield too_large(f"past size: {file}", file)
    yield too_large("past size: a.qa", "a.qa", command=QA)
    lua = partial(Case, file="a.lua", beside=scene_with("Node3D", "script", "a.lua"),
                  command=("simulate", "user.camber.json", "--seconds", "1"))
    yield lua("past size: a.lua", content=lambda: [Hole(TEXT + 1)], expected="MiB", refused=True,
              prompt=True, code=1)  # As for any script that fails.
    yield past("past size: a.svgz", "a.svgz", partial(gzipped_spaces, 3000), "256 MiB", prompt=True)

    line = '{"type":"Path3D","name":"Line","points":[{},{"position":[3,4,0]}],'
    drawn = '<path id="Line" d="M0 0 3 4"/>'
    # Each is as full as can be of what takes the most memory to pass over or to keep.
    for name, file, head, unit, tail, most_memory in [
            ("scene, one string", "a.camber.json", SCENE + line + '"metadata":"', "a", '"}]}', 6),
            ("scene, tiny metadata", "a.camber.json", SCENE + line + '"metadata":[', "0,", "0]}]}", 10),
            ("scene, blank lines", "a.camber.json", "", "\n", SCENE + line[:-1] + "}]}", 4),
            ("Godot, tile data", "a.tres",
             '[gd_resource type="Curve2D" format=3]\n[resource]\ndata = [', "0,",
             '0]\n_data = {"points": PackedVector2Array(0,0,0,0,0,0,0,0,0,0,3,4)}', 4),
            ("SVG, comments", "a.svg", SVG + drawn, "<!---->", "</svg>", 4),
            ("SVG, one picture", "a.svg", SVG + drawn + '<image href="', "A", '"/></svg>', 8),
            ("TMX, tiles", "a.tmx", TMX + '<object><polyline points="0,0 3,4"/></object>'
             "</objectgroup><layer><data>", "0,", "0</data></layer></map>", 6),
            ("TMJ, tiles", "a.tmj", TMJ + '{"polyline":[{"x":0,"y":0},{"x":3,"y":4}]}]},{"data":[',
             "0,", "0]}]}", 8),
            ("CSV, blank rows", "a.csv", "x,y\n0,0\n3,4\n", "\n", "", 4),
            ("JSON list, other data", "a.json", '{"points":[[0,0],[3,4]],"data":[', "0,", "0]}", 8)]:
        yield within(f"at size: {name}", file, partial(filled, head, unit, tail, TEXT),
                     "length 5.000", most_memory=most_memory)
    yield within("at size: SVGZ", "a.svgz",
                 lambda: gzipped(filled(SVG + drawn, " " * 999 + "<g/>", "</svg>", TEXT)), "length 5.000")
    yield within("at size: scene, unknown keys", "a.camber.json",
                 lambda: joined(SCENE + line, listed(TEXT // 12 - 99, lambda i: f'"{i:07x}":0'), "}]}"),
                 "length 5.000", most_memory=12)
    yield within("at size: QA script, blank lines", "a.qa",
                 partial(filled, "camber-qa 1\n", "\n", "expect-editor tabs 0", TEXT), "", command=QA,
                 most_memory=6)


def floods() -> Iterator[Case]:
    """256 MiB of the smallest thing that counts towards a limit."""
    path = '{"type":"Path3D",'
    curve = GODOT + GODOT_ROOT + ('[node name="P" type="Path3D" parent="."]\ncurve = SubResource("1")\n'
                                  '[sub_resource type="Curve3D" id="1"]\n_data = {')
    points, nodes = f"{POINTS} points", f"{NODES} nodes"
    for name, file, head, unit, tail, expected in [
            ("scene, nodes", "a.camber.json", SCENE, '{"type":"A"},', "{}]}", nodes),
            ("scene, points", "a.camber.json", SCENE + path + '"points":[', "0,", "0]}]}", points),
            ("scene, markers", "a.camber.json", SCENE + path + '"markers":[', "{},", "{}]}]}", "markers"),
            ("scene, brackets", "a.camber.json", SCENE, "[", "", "deeper"),
            ("baked JSON, paths", "a.json", BAKED, path + '"points":[]},', "{}]}", nodes),
            ("baked JSON, points", "a.json", BAKED + path + '"points":[', "{},", "{}]}]}", points),
            ("Camber's glTF, nodes", "a.gltf", OWN_GLTF, '{"extras":{"camber":{"type":"A"}}},', "{}]}", nodes),
            ("Godot, points", "a.tscn", curve + '"points": PackedVector3Array(', "0,", "0)}", points),
            ("Godot, members", "a.tscn", curve, "0:0,", '"points": PackedVector3Array(1e10)}', "within"),
            ("Godot, sections", "a.tscn", GODOT, "[a]", "", "at most"),
            ("Godot, properties", "a.tscn", GODOT + GODOT_ROOT, "a=0\n", "", "at most"),
            ("SVG, points", "a.svg", SVG + '<path d="M', "0 0 1 1 ", '"/></svg>', points),
            ("SVG, polyline", "a.svg", SVG + '<polyline points="', "0 0 1 1 ", '"/></svg>', points),
            ("SVG, groups", "a.svg", SVG, "<g/>", "</svg>", "limit"),
            ("SVG, lines", "a.svg", SVG, '<line x1="0" y1="0" x2="1" y2="1"/>', "</svg>", "limit"),
            ("TMX, points", "a.tmx", TMX + '<object><polyline points="', "0,0 ",
             '"/></object></objectgroup></map>', points),
            ("TMX, objects", "a.tmx", TMX, "<object/>", "</objectgroup></map>", "limit"),
            ("TMJ, points", "a.tmj", TMJ + '{"polyline":[', '{"x":0,"y":0},', "{}]}]}]}", points),
            ("TMJ, objects", "a.tmj", TMJ, "{},", "{}]}]}", "limit"),
            ("CSV, rows", "a.csv", "x,y\n", "0,0\n", "", points),
            ("JSON list, points", "a.json", "[", "[0,0],", "[0,0]]", points),
            ("PathNode, points", "a.json", '{"type":"PathNode","points":[', "[0,0],", "[0,0]]}", points),
            ("PathNode, nodes", "a.json", "[", '{"type":"PathNode"},', "{}]", nodes)]:
        yield past(f"flood: {name}", file, partial(filled, head, unit, tail, TEXT), expected,
                   placed=True, heavy=True)
    yield past("flood: QA script, steps", "a.qa", partial(filled, "camber-qa 1\n", "release\n", "", TEXT),
               "at most", placed=True, heavy=True, command=QA)


def long_lists() -> Iterator[Case]:
    """What a reader passes over must cost no more than what it reads."""
    nulls = text(SCENE, '{"type":"Path3D","points":[', '{"tilt":null},\n' * (POINTS - 1), "{}]}]}")
    yield within("long list: null fields", "a.camber.json", nulls, f"points {POINTS}")
    foreign = text(SCENE, '{"type":"Enemy","properties":{"scale":2}},\n' * (NODES - 1), '{"type":"Node3D"}]}')
    yield within("long list: foreign properties", "a.camber.json", foreign, "")


def nesting() -> Iterator[Case]:
    # `around` is the depth of what is in the head.
    for name, file, head, opening, closing, tail, around in [
            ("scene", "a.camber.json", SCENE + '],"metadata":', "[", "]", "}", 1),
            ("JSON list", "a.json", '{"points":[[0,0],[3,4]],"a":', "[", "]", "}", 1),
            ("PathNode", "a.json", '{"type":"PathNode","a":', "[", "]", "}", 1),
            ("TMJ", "a.tmj", TMJ + ']}],"a":', "[", "]", "}", 1),
            ("Godot", "a.tscn", GODOT + GODOT_ROOT + "a = ", "[", "]", "\n", 0),
            ("SVG", "a.svg", SVG, "<g>", "</g>", "</svg>", 1),
            ("TMX", "a.tmx", "<map>", "<group>", "</group>", "</map>", 1),
            ("TMX tile set", "a.tmx", "<map><tileset>", "<a>", "</a>", "</tileset></map>", 2)]:
        depth = NESTING - around
        yield Case(f"at nesting: {name}", file, text(head, opening * depth, closing * depth, tail), "",
                   refused=False)
        yield past(f"past nesting: {name}", file,
                   text(head, opening * (depth + 1), closing * (depth + 1), tail), str(NESTING), placed=True)
    yield past("past nesting: glTF", "a.gltf", text('{"asset":', "[" * 10**6), str(NESTING), placed=True)
    chain: list[dict[str, object]] = [{"children": [i + 1]} for i in range(100_000)]
    yield past("past nesting: glTF nodes", "a.glb", partial(ground.gltf_with_nodes, chain + [{"mesh": 1}]),
               "deep")
    yield past("past nesting: FBX", "a.fbx", partial(ground.fbx, 1, depth=100_000), "damaged")
    yield past("past nesting: FBX text", "a.fbx", text("; FBX 7.4.0\n", "A: {" * 10**6), "damaged")
    yield past("past nesting: FBX loop", "a.fbx", partial(ground.fbx, 2, links=[(0, 1), (1, 0)]), "damaged")


def scene_limits() -> Iterator[Case]:
    for form in PATH_FORMATS:
        def case(name: str, paths: Paths, expected: str, refused: bool, heavy: bool) -> Case:
            # The scene in a glTF file is put together from its pieces before it is read.
            return Case(f"{name}: {form.name}", form.file, partial(form.write, paths), expected,
                        refused, placed=form.file != "a.gltf", heavy=heavy)

        yield case("past nodes", Paths(NODES + 1), f"{NODES} nodes", True, form.name != "scene")
        yield case("at nodes", Paths(NODES), "points 2, length 1.000", False, True)
        yield case("past points", Paths(3, 166_668), f"{POINTS} points", True, False)
        yield case("at points", Paths(1, POINTS), f"points {POINTS}, length {POINTS - 1}.0", False, True)
        yield case("past coordinates", Paths(reach=COORDINATE + 1), str(COORDINATE), True, False)
        yield case("at coordinates", Paths(reach=COORDINATE, interval=1e6), f"length {COORDINATE}.0",
                   False, False)
        if form.has_interval:
            yield case("past samples", Paths(5 + 1, reach=3_333_333), "baked samples", True, False)
            yield case("at samples", Paths(5, reach=CURVE_SAMPLES - 1), "length 3999999.0", False, True)
    for name, reach, expected in [("at", CURVE_SAMPLES - 1, r"\A(?!.*wide-interval)"),
                                  ("past", CURVE_SAMPLES, "wide-interval")]:
        yield Case(f"{name} one curve's samples: scene", "a.camber.json",
                   partial(scene, Paths(reach=reach)), "(?s)" + expected, refused=False,
                   command=("check", "a.camber.json", "--json"))


def images() -> Iterator[Case]:
    over = partial(past, expected=f"limit is {SIDE} a side", prompt=True)
    yield over("past side: PNG", "a.png", partial(ground.png, SIDE + 1, SIDE + 1, False))
    yield over("past side: tall PNG", "a.png", partial(ground.png, 2, 1_000_000, False))
    yield past("past side: tallest PNG", "a.png", partial(ground.png, 2, 2**31 - 1, False),
               "damaged", prompt=True)
    yield over("past side: TIFF", "a.tif", partial(ground.tiff, SIDE + 1, SIDE))
    yield over("past side: OpenEXR", "a.exr", partial(ground.exr, SIDE, SIDE + 1, False))
    yield over("past side: R16", "a.r16", lambda: [Hole(2 * (SIDE + 1) ** 2)])
    yield over("past side: R32", "a.r32", lambda: [Hole(4 * (SIDE + 1) ** 2)])
    yield over("past side: GIF", "a.gif", partial(ground.gif_header, 65_535, 65_535))
    yield over("past side: JPEG", "a.jpg", partial(ground.jpeg_header, 65_000, 65_000))
    as_picture = partial(Case, file="a.png", beside=scene_with("Image2D", "file", "a.png"),
                         command=("info", "user.camber.json"))
    yield as_picture("past side: PNG picture", content=partial(ground.png, SIDE + 1, 2, False),
                     expected=f"limit is {SIDE} a side", refused=True, prompt=True)

    full = partial(within, expected=f"{SIDE} × {SIDE}")
    yield full("at side: PNG", "a.png", partial(ground.png, SIDE, SIDE, True))
    yield full("at side: TIFF", "a.tif", partial(ground.tiff, SIDE, SIDE))
    yield full("at side: OpenEXR", "a.exr", partial(ground.exr, SIDE, SIDE, True))
    yield full("at side: R16", "a.r16", lambda: [Hole(2 * SIDE**2)])
    yield full("at side: R32", "a.r32", lambda: [Hole(4 * SIDE**2)])
    yield past("past pixels: BMP", "a.bmp", partial(ground.bmp, SIDE, SIDE), "too large", prompt=True)
    yield within("at side: BMP", "a.bmp", partial(ground.bmp, SIDE, SIDE - 2), "")
    yield as_picture("at side: PNG picture", content=partial(ground.png, SIDE, SIDE, True), expected="",
                     refused=False, heavy=True)


def models() -> Iterator[Case]:
    tiles = TRIANGLES // ground.TILE_TRIANGLES
    over = partial(past, expected=f"{TRIANGLES} triangles", prompt=True)
    yield over("past triangles: GLB", "a.glb", lambda: ground.glb(ground.gltf_document(tiles, False, 1)))
    yield over("past triangles: GLB instances", "a.glb",
               lambda: ground.glb(ground.gltf_document(tiles, True, 1)))
    doubling: list[dict[str, object]] = [{"children": [i + 1, i + 1]} for i in range(60)]
    yield over("past triangles: GLB shared nodes", "a.glb",
               partial(ground.gltf_with_nodes, doubling + [{"mesh": 1}]))
    for name, mode, count in [("list", 4, 3 * TRIANGLES + 3), ("strip", 5, TRIANGLES + 3),
                              ("fan", 6, 2**32 - 1)]:
        document = ground.gltf_document(1, True) | {
            "meshes": [{}, {"primitives": [{"attributes": {"POSITION": 0}, "mode": mode}]}],
            "accessors": [{"componentType": 5126, "type": "VEC3", "count": count}]}
        yield over(f"past triangles: glTF {name}", "a.gltf", text(json.dumps(document)))
    # Assimp's process meets its cap on memory, or the triangles are counted afterwards.
    capped = partial(past, expected=f"limit.* {TRIANGLES}", heavy=True)
    yield capped("past triangles: FBX", "a.fbx", partial(ground.fbx, tiles, 1), heavy=False)
    yield past("false count: FBX", "a.fbx", partial(ground.fbx, 1, claimed=500_000_000), "no triangles")
    yield capped("past triangles: FBX text", "a.fbx", partial(ground.text_fbx_of_polygons, TRIANGLES + 1))
    yield capped("past triangles: OBJ polygons", "a.obj", partial(ground.obj_of_polygons, TRIANGLES + 1))
    yield capped("past triangles: OBJ", "a.obj", partial(ground.obj, tiles, 1))
    yield past("past coordinates: OBJ", "a.obj", text("v 0 0 0\nv 2e9 0 0\nv 0 0 1\nf 1 2 3\n"),
               str(COORDINATE))

    full = partial(within, expected=f"triangles {TRIANGLES}")
    yield full("at triangles: GLB", "a.glb", lambda: ground.glb(ground.gltf_document(tiles, False)))
    yield full("at triangles: FBX", "a.fbx", partial(ground.fbx, tiles))
    yield full("at triangles: OBJ", "a.obj", partial(ground.obj, tiles))


def in_the_window() -> Iterator[Case]:
    def referring() -> Parts:
        """Followers and tracks that name nodes with many siblings."""
        count = (NODES - 2) // 2
        follower = '{"type":"PathFollow3D","name":"F%d","properties":{"lookAt":"N%d"}}'
        track = '{"node":"N%d","property":"visible","keys":[{"time":0,"value":true}]}'
        return joined(SCENE, listed(count, lambda i: f'{{"type":"Node3D","name":"N{i}"}}'),
                      ',{"type":"Path3D","points":[{},{"position":[9,0,0]}],"children":[',
                      listed(count, lambda i: follower % (i, i)), ']},{"type":"Animation","tracks":[',
                      listed(count, lambda i: track % i), "]}]}")

    def groups(count: int) -> Parts:
        return joined(SCENE, listed(count, lambda i: f'{{"type":"Node3D","name":"N{i}",'
                                                     f'"properties":{{"position":[{i % 300},0,{i // 300}]}}}}'), "]}")

    def paths_apart() -> Parts:
        path = ('{"type":"Path3D","name":"P%d","properties":{"position":[%d,0,%d]},'
                '"points":[{"out":[1,1,0]},{"position":[2,0,2],"in":[0,0,-1]}]}')
        return joined(SCENE, listed(NODES, lambda i: path % (i, i % 300 * 3, i // 300 * 3)), "]}")

    def winding() -> Parts:
        """To and fro over a square, like a mower."""
        def point(i: int) -> str:
            row, column = divmod(i, 700)
            x, ahead = (699 - column, -0.3) if row % 2 else (column, 0.3)
            return f'{{"position":[{x},{i % 2},{row}],"in":[{-ahead},0,0],"out":[{ahead},0,0]}}'
        return joined(SCENE, '{"type":"Path3D","name":"P","points":[', listed(POINTS, point), "]}]}")

    sessions: list[tuple[str, Content, str]] = [
        ("100,000 nodes", partial(groups, NODES),
         "action edit.select-all\naction edit.copy\naction edit.delete\naction edit.paste\n"
         "action edit.undo\naction edit.undo\nexpect-editor modified false\n"),
        ("50,000 nodes, duplicated", partial(groups, NODES // 2),
         "action edit.select-all\naction edit.duplicate\nexpect N99999 type Node3D\n"),
        ("100,000 paths", partial(scene, Paths(NODES)), "select Path3D99999\n"),
        ("100,000 paths, apart", paths_apart,
         "select P7\nset P7 closed true\naction edit.undo\nexpect P7 closed false\n"),
        ("500,000 points, winding", winding,
         "action edit.select-all\ndrag point 0 to by 30,0\nexpect-editor steps 1\naction edit.undo\n"),
        ("250,000 points, subdivided", partial(scene, Paths(1, POINTS // 2)),
         f"action path.subdivide\nexpect Path3D points {POINTS - 1}\n"),
        ("100,000 references", referring, "set N7 name Seven\nexpect Path3D/F7 lookAt Seven\n"),
        ("500,000 points", partial(scene, Paths(1, POINTS)), f"select Path3D\nexpect Path3D points {POINTS}\n"),
        ("20,000,000 samples", partial(scene, Paths(5, reach=CURVE_SAMPLES - 1)), "select Path3D\n")]
    for name, content, steps in sessions:
        script = (f"camber-qa 1\nopen a.camber.json\nscreenshot window a.png\n{steps}"
                  "save b.camber.json\n")
        yield within(f"window: {name}", "a.camber.json", content, "", command=QA, beside={"a.qa": script})


def all_cases() -> list[Case]:
    return [case for group in (text_sizes, floods, long_lists, nesting, scene_limits, images,
                                   models, in_the_window)
            for case in group()]
