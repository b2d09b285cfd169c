"""Zeroes the unused parts of a SQLite file that nobody has open, where deleted rows may linger.

VACUUM would leave them out too, but it fails if an application's table or index names a collation or a
function of the application's own. This changes no byte that SQLite reads, so every table stays exactly as it
is. The layout is that of https://sqlite.org/fileformat2.html.
"""

import os
import sqlite3
import struct
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

_FILE_HEADER_SIZE = 100
_INTERIOR_OF_INDEX, _INTERIOR_OF_TABLE, _LEAF_OF_INDEX, _LEAF_OF_TABLE = 2, 5, 10, 13

#: The start and the end of a part of a page.
_Span = tuple[int, int]


def wipe_unused_space(path: Path) -> None:
    """A damaged file raises `sqlite3.DatabaseError`."""
    with closing(sqlite3.connect(path)) as connection:
        roots = connection.execute("SELECT rootpage FROM sqlite_master WHERE rootpage > 0").fetchall()
    with path.open("r+b") as file:
        try:
            pages = _Pages(file)
            pages.wipe_free_list()
            unvisited = [1, *(root for (root,) in roots)]
            while unvisited:
                unvisited += pages.wipe_tree_page(unvisited.pop())
        except (IndexError, struct.error):
            raise _damaged() from None


class _Pages:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        size, reserved, self._first_trunk = struct.unpack_from(">16xH2xB11xI", file.read(_FILE_HEADER_SIZE))
        self._size: int = 65536 if size == 1 else size
        self._usable: int = self._size - reserved
        self._visited = bytearray(file.seek(0, os.SEEK_END) // self._size + 1)

    def wipe_free_list(self) -> None:
        """The list is a chain of trunk pages, each of which names some pages that hold nothing."""
        trunk = self._first_trunk
        while trunk:
            page = self._read(trunk)
            following, count = struct.unpack_from(">II", page)
            for leaf in struct.unpack_from(f">{count}I", page, 8):
                self._keep_only([], leaf, self._read(leaf))
            self._keep_only([(0, 8 + 4 * count)], trunk, page)
            trunk = following

    def wipe_tree_page(self, number: int) -> list[int]:
        """Wipe one page of a table or an index, and return the numbers of its children."""
        page, header = self._read(number), _FILE_HEADER_SIZE if number == 1 else 0
        kind, free_block, count = struct.unpack_from(">BHH", page, header)
        if kind not in (_INTERIOR_OF_INDEX, _INTERIOR_OF_TABLE, _LEAF_OF_INDEX, _LEAF_OF_TABLE):
            raise _damaged()
        interior = kind in (_INTERIOR_OF_INDEX, _INTERIOR_OF_TABLE)
        pointers = header + (12 if interior else 8)
        cells = struct.unpack_from(f">{count}H", page, pointers)
        used = [(0, pointers + 2 * count)]
        used += [(cell, self._end_of_cell(page, kind, cell + 4 if interior else cell)) for cell in cells]
        while free_block:  # Each begins with the place of the next, and its own size.
            used.append((free_block, free_block + 4))
            (following,) = struct.unpack_from(">H", page, free_block)
            if 0 < following <= free_block:
                raise _damaged()
            free_block = following
        self._keep_only(used, number, page)
        return [_page_number(page, place) for place in (header + 8, *cells)] if interior else []

    def _end_of_cell(self, page: bytes, kind: int, place: int) -> int:
        """`place` follows the cell's child, if it has one. The cell's overflow pages are wiped on the way."""
        if kind == _INTERIOR_OF_TABLE:
            return _varint(page, place)[1]
        payload, place = _varint(page, place)
        if kind == _LEAF_OF_TABLE:
            _rowid, place = _varint(page, place)
            most = self._usable - 35
        else:
            most = (self._usable - 12) * 64 // 255 - 23
        if payload <= most:
            return place + payload
        least = (self._usable - 12) * 32 // 255 - 23
        if (here := least + (payload - least) % (self._usable - 4)) > most:
            here = least
        self._wipe_overflow(_page_number(page, place + here), payload - here)
        return place + here + 4

    def _wipe_overflow(self, number: int, length: int) -> None:
        """Each page of the chain begins with the number of the next. Only the last can have room to spare."""
        page = self._read(number)
        while length > self._usable - 4:
            number, length = _page_number(page, 0), length - (self._usable - 4)
            page = self._read(number)
        self._keep_only([(0, 4 + length)], number, page)

    def _read(self, number: int) -> bytes:
        if not number or self._visited[number]:
            raise _damaged()
        self._visited[number] = True
        self._file.seek((number - 1) * self._size)
        return self._file.read(self._usable)

    def _keep_only(self, used: list[_Span], number: int, page: bytes) -> None:
        wiped, unused_from = bytearray(page), 0
        for start, end in [*sorted(used), (self._usable, self._usable)]:
            if start < unused_from:
                raise _damaged()
            if start > unused_from:
                wiped[unused_from:start] = bytes(start - unused_from)
            unused_from = end
        if wiped != page:
            self._file.seek((number - 1) * self._size)
            self._file.write(wiped)


def _varint(page: bytes, place: int) -> tuple[int, int]:
    """The number that starts at this place, and the place after it."""
    value, ninth = 0, place + 8
    while (byte := page[place]) >= 0x80 and place < ninth:
        value, place = value << 7 | byte & 0x7F, place + 1
    return value << (8 if place == ninth else 7) | byte, place + 1


def _page_number(page: bytes, place: int) -> int:
    return int.from_bytes(page[place : place + 4])


def _damaged() -> sqlite3.DatabaseError:
    return sqlite3.DatabaseError("database disk image is malformed")
