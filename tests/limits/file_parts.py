"""Large files, described in parts so that none is ever held in memory."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Hole:
    """Zero bytes that take no room on the disk."""

    size: int


Part = str | bytes | Hole
Parts = Iterable[Part]


def write(file: Path, parts: Parts) -> int:
    """Returns the file's size."""
    with file.open("wb") as stream:
        for part in parts:
            if isinstance(part, Hole):
                stream.seek(part.size, os.SEEK_CUR)
            else:
                stream.write(part.encode() if isinstance(part, str) else part)
        return stream.truncate()


def repeated(text: str, count: int) -> Iterator[str]:
    batch = max(1, (1 << 20) // len(text))
    for start in range(0, count, batch):
        yield text * min(batch, count - start)


def listed(count: int, item: Callable[[int], str], separator: str = ",") -> Iterator[str]:
    for start in range(0, count, 10_000):
        items = map(item, range(start, min(start + 10_000, count)))
        yield (separator if start else "") + separator.join(items)


def joined(*pieces: Part | Parts) -> Iterator[Part]:
    for piece in pieces:
        if isinstance(piece, (str, bytes, Hole)):
            yield piece
        else:
            yield from piece


def filled(head: str, unit: str, tail: str, size: int) -> Parts:
    """ASCII text of exactly `size` bytes, with as many units as fit."""
    count, rest = divmod(size - len(head) - len(tail), len(unit))
    return joined(head, repeated(unit, count), tail, " " * rest)
