"""A disk that fails or loses power. `watching` needs disk.c preloaded: see `with_watched_disk`."""

import ctypes
import os
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

_SECTOR = 512
_Hook = ctypes.CFUNCTYPE(
    ctypes.c_int, ctypes.c_char_p, ctypes.c_int, ctypes.c_void_p, ctypes.c_longlong, ctypes.c_longlong
)


class Operation(NamedTuple):
    kind: str  # write, truncate or sync
    inode: int
    offset: int
    data: bytes


@contextmanager
def watching(folder, observe):
    """Call `observe` before each operation under the folder. It may return an errno to fail that with."""

    @_Hook
    def hook(kind, descriptor, data, size, offset):
        path = Path(os.readlink(f"/proc/self/fd/{descriptor}"))
        # SQLite maps the -shm file, never syncs it, and rebuilds it after a crash.
        if not path.is_relative_to(folder) or path.name.endswith("-shm"):
            return 0
        inode = os.fstat(descriptor).st_ino
        return observe(Operation(kind.decode(), inode, offset, ctypes.string_at(data, size))) or 0

    slot = ctypes.c_void_p.in_dll(ctypes.CDLL(None), "disk_hook")
    slot.value = ctypes.cast(hook, ctypes.c_void_p).value
    try:
        yield
    finally:
        slot.value = None


class Recorder:
    """Lists the operations in a folder, each with the files that the folder had at that moment."""

    def __init__(self, folder):
        self.folder, self.events, self._pinned = folder, [], {}

    def __call__(self, operation):
        self.events.append((operation, self.names()))

    def names(self):
        names = {}
        for entry in os.scandir(self.folder):
            if entry.is_file() and not entry.name.endswith(("-shm", "-gate", "-lock")):
                inode = names[entry.name] = entry.stat().st_ino
                if inode not in self._pinned:  # An open file's number is never given to another.
                    self._pinned[inode] = os.open(entry, os.O_PATH)
        return names


class Disk:
    """Replays operations. A file's content is safe once it is synced, and its name once the folder is."""

    def __init__(self, folder_inode):
        self._folder_inode = folder_inode
        self._safe, self._unsafe = defaultdict(bytearray), defaultdict(list)
        self._safe_names, self.names = {}, {}

    def apply(self, operation):
        if operation.kind != "sync":
            self._unsafe[operation.inode].append(operation)
        elif operation.inode == self._folder_inode:
            self._safe_names = self.names
        else:
            for earlier in self._unsafe.pop(operation.inode, []):
                _change(self._safe[operation.inode], earlier)

    def only_what_is_safe(self):
        return {name: bytes(self._safe[inode]) for name, inode in self._safe_names.items()}

    def everything(self):
        return self._image(self.names, lambda operation: [operation])

    def torn(self, random):
        """Each unsynced write arrived whole, in some of its sectors, or not at all."""

        def some_of(operation):
            if operation.kind == "truncate" or random.random() < 0.7:
                return [operation] * (random.random() < 0.8)
            return [sector for sector in _sectors(operation) if random.random() < 0.5]

        return self._image(random.choice([self.names, self._safe_names]), some_of)

    def _image(self, names, arrived):
        image = {}
        for name, inode in names.items():
            content = self._safe[inode].copy()
            for operation in self._unsafe[inode]:
                for part in arrived(operation):
                    _change(content, part)
            image[name] = bytes(content)
        return image


def _sectors(write):
    start, end = write.offset, write.offset + len(write.data)
    for boundary in range(start - start % _SECTOR, end, _SECTOR):
        first = max(boundary, start)
        yield write._replace(offset=first, data=write.data[first - start : boundary + _SECTOR - start])


def _change(content, operation):
    content.extend(bytes(max(0, operation.offset - len(content))))
    if operation.kind == "truncate":
        del content[operation.offset :]
    else:
        content[operation.offset : operation.offset + len(operation.data)] = operation.data
