"""Heightmaps and pictures of any size, and models of any number of triangles."""

import json
import struct
import zlib
from array import array
from collections.abc import Iterable, Iterator

from file_parts import Hole, Part, Parts, joined, repeated


def png(width: int, height: int, whole: bool) -> Iterator[Part]:
    """16-bit grey. Unless it is `whole`, it ends after one row."""
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    yield b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIB4x", width, height, 16))
    packer = zlib.compressobj(1)
    for row in range(height if whole else 1):
        if data := packer.compress(b"\0" + struct.pack(">H", row) * width):
            yield chunk(b"IDAT", data)
    yield chunk(b"IDAT", packer.flush()) + chunk(b"IEND", b"")


def tiff(width: int, height: int) -> Parts:
    """32-bit floats, in one strip."""
    size = 4 * width * height
    tags = {256: width, 257: height, 258: 32, 259: 1, 262: 1, 273: 256, 277: 1, 278: height,
            279: size, 339: 3}
    head = b"II*\0" + struct.pack("<IH", 8, len(tags))
    head += b"".join(struct.pack("<HHII", tag, 4, 1, value) for tag, value in tags.items())
    return [head.ljust(256, b"\0"), Hole(size)]


def exr(width: int, height: int, whole: bool) -> Iterator[Part]:
    """32-bit floats, not compressed. Unless it is `whole`, it ends after its header."""
    window = struct.pack("<4i", 0, 0, width - 1, height - 1)
    head = b"v/1\x01\x02\0\0\0"
    for name, kind, value in [
            ("channels", "chlist", b"Y\0" + struct.pack("<4i", 2, 0, 1, 1) + b"\0"),
            ("compression", "compression", b"\0"), ("lineOrder", "lineOrder", b"\0"),
            ("dataWindow", "box2i", window), ("displayWindow", "box2i", window)]:
        head += f"{name}\0{kind}\0".encode() + struct.pack("<i", len(value)) + value
    yield head + b"\0"
    if whole:
        first = len(head) + 1 + 8 * height
        yield array("Q", [first + row * (8 + 4 * width) for row in range(height)]).tobytes()
        for row in range(height):
            yield struct.pack("<ii", row, 4 * width)
            yield Hole(4 * width)


def bmp(width: int, height: int) -> Parts:
    size = (3 * width + 3) // 4 * 4 * height
    return [b"BM" + struct.pack("<I4xIIiiHH24x", 54 + size, 54, 40, width, height, 1, 24), Hole(size)]


def gif_header(width: int, height: int) -> Parts:
    size = struct.pack("<HH", width, height)
    return [b"GIF89a" + size + bytes(3) + b"," + bytes(4) + size + b"\0\x02\x01\x44\0;"]


def jpeg_header(width: int, height: int) -> Parts:
    return [b"\xff\xd8\xff\xc0" + struct.pack(">HBHHB", 11, 8, height, width, 1) + b"\x01\x11\0",
            b"\xff\xda\0\x08\x01\x01\0\0\x3f\0" + bytes(64) + b"\xff\xd9"]


# Models are rows of one tile, a grid of 100,000 triangles.
TILE_COLUMNS, TILE_ROWS = 250, 200
TILE_TRIANGLES = 2 * TILE_COLUMNS * TILE_ROWS


def tile_positions() -> list[int]:
    return [value for z in range(TILE_ROWS + 1) for x in range(TILE_COLUMNS + 1)
            for value in (x, (x * z) % 3, z)]


def tile_triangles() -> list[tuple[int, int, int]]:
    row = TILE_COLUMNS + 1
    corners = [z * row + x for z in range(TILE_ROWS) for x in range(TILE_COLUMNS)]
    return [each for a in corners for each in ((a, a + row, a + 1), (a + 1, a + row, a + row + 1))]


def gltf_document(tiles: int, instanced: bool, extra: int = 0) -> dict[str, object]:
    """The first mesh is `extra` triangles of the tile."""
    vertices = (TILE_COLUMNS + 1) * (TILE_ROWS + 1)
    nodes = [{"mesh": 1 if instanced else 1 + i, "translation": [0, 0, i * TILE_ROWS]}
             for i in range(tiles)] + ([{"mesh": 0}] if extra else [])
    sizes = (12 * vertices, 12 * TILE_TRIANGLES)
    return {
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": list(range(len(nodes)))}],
        "nodes": nodes,
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1 if i else 2}]}
                   for i in range(1 + tiles)],
        "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": vertices}]
        + [{"bufferView": 1, "componentType": 5125, "type": "SCALAR", "count": 3 * count}
           for count in (TILE_TRIANGLES, extra or 1)],
        "bufferViews": [{"buffer": 0, "byteLength": sizes[0]},
                        {"buffer": 0, "byteOffset": sizes[0], "byteLength": sizes[1]}],
        "buffers": [{"byteLength": sum(sizes)}]}


def glb(document: dict[str, object]) -> Parts:
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    data = array("f", tile_positions()).tobytes()
    data += array("I", [corner for each in tile_triangles() for corner in each]).tobytes()
    return [b"glTF" + struct.pack("<III", 2, 28 + len(text) + len(data), len(text)) + b"JSON", text,
            struct.pack("<I", len(data)) + b"BIN\0", data]


def gltf_with_nodes(nodes: list[dict[str, object]]) -> Parts:
    return glb(gltf_document(1, True) | {"nodes": nodes})


def obj(tiles: int, extra: int = 0) -> Iterator[Part]:
    numbers = tile_positions()
    count = len(numbers) // 3
    vertices = "".join(f"v {numbers[i]} @{numbers[i + 1]} {numbers[i + 2]}\n"
                       for i in range(0, len(numbers), 3))
    faces = "".join(f"f {a - count} {b - count} {c - count}\n" for a, b, c in tile_triangles())
    for i in range(tiles):
        yield vertices.replace("@", str(i + 1)) + faces
    yield "f 1 2 3\n" * extra


def obj_of_polygons(triangles: int) -> Parts:
    """The most triangles for its size: ten to a face."""
    return joined("v 0 0 0\nv 1 0 0\nv 0 0 1\n", repeated("f" + " 1 2 3" * 4 + "\n", triangles // 10),
                  "f 1 2 3\n" * (triangles % 10))


def fbx(tiles: int, extra: int = 0, links: Iterable[tuple[int, int]] = (), depth: int = 0,
        claimed: int = 0) -> Parts:
    """Binary, with compressed arrays.

    `links` put a model in another, `depth` records are nested, and each array claims `claimed` more numbers.
    """
    def packed(kind: str, values: list[int]) -> bytes:
        data = zlib.compress(array(kind, values).tobytes(), 1)
        return kind.encode() + struct.pack("<III", len(values) + claimed, 1, len(data)) + data

    def field(value: int | str | bytes) -> bytes:
        if isinstance(value, str):
            return b"S" + struct.pack("<I", len(value)) + value.encode()
        return b"L" + struct.pack("<q", value) if isinstance(value, int) else value

    out = bytearray(b"Kaydara FBX Binary  \0\x1a\0" + struct.pack("<I", 7400))

    def begin(name: str, *values: int | str | bytes) -> int:
        start, fields = len(out), b"".join(map(field, values))
        out.extend(struct.pack("<IIIB", 0, len(values), len(fields), len(name)) + name.encode() + fields)
        return start

    def end(start: int, has_children: bool = False) -> None:
        out.extend(bytes(13 if has_children else 0))
        struct.pack_into("<I", out, start, len(out))

    header = begin("FBXHeaderExtension")
    end(begin("FBXVersion", b"I" + struct.pack("<i", 7400)))
    end(header, True)
    corners = [corner for a, b, c in tile_triangles() for corner in (a, b, ~c)]
    vertices = packed("d", tile_positions())
    meshes = [packed("i", corners)] * tiles + ([packed("i", corners[:3 * extra])] if extra else [])
    objects = begin("Objects")
    for i, polygons in enumerate(meshes):
        geometry = begin("Geometry", 1000 + i, "G\0\x01Geometry", "Mesh")
        end(begin("Vertices", vertices))
        end(begin("PolygonVertexIndex", polygons))
        end(geometry, True)
        model = begin("Model", 5000 + i, f"M{i}\0\x01Model", "Mesh")
        properties = begin("Properties70")
        end(begin("P", "Lcl Translation", "Lcl Translation", "", "A",
                  *(b"D" + struct.pack("<d", value) for value in (0, 0, i * TILE_ROWS))))
        end(properties, True)
        end(model, True)
    end(objects, True)
    connections = begin("Connections")
    for i in range(len(meshes)):
        end(begin("C", "OO", 5000 + i, 0))
        end(begin("C", "OO", 1000 + i, 5000 + i))
    for child, parent in links:
        end(begin("C", "OO", 5000 + child, 5000 + parent))
    end(connections, True)
    for nested in reversed([begin("A") for _ in range(depth)]):
        end(nested, True)
    return [bytes(out), bytes(200)]


def text_fbx_of_polygons(triangles: int) -> Parts:
    return joined("; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nObjects: {\n",
                  'Geometry: 1, "Geometry::", "Mesh" {\nVertices: *9 {\na: 0,0,0,1,0,0,0,0,1\n}\n',
                  f"PolygonVertexIndex: *{triangles // 10 * 12 + triangles % 10 * 3} {{\na: ",
                  repeated("0,1,2," * 3 + "0,1,-3,", triangles // 10),
                  ",".join(["0,1,-3"] * (triangles % 10)), "\n}\n}\n}\n")
