"""Files in memory cost no syncs. The benchmarks import this too, so it must not need pytest."""

import os


def memory_folder():
    """Where files are kept in memory, or None if there is no such place with room to spare."""
    if not os.access("/dev/shm", os.W_OK):
        return None
    system = os.statvfs("/dev/shm")
    is_roomy = system.f_bavail * system.f_frsize > 2**31
    return "/dev/shm" if is_roomy else None
