"""Looks up host names, and tells the local network from the rest."""

import asyncio
import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any, TypeVar

T = TypeVar("T")

# They are listed because what `ipaddress` calls private differs between patch releases of Python.
_LOCAL_NETWORKS = [
    ip_network(network)
    for networks in (
        ("0.0.0.0/8", "127.0.0.0/8", "::/96"),  # this machine
        ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7", "fec0::/10"),  # private
        ("100.64.0.0/10", "192.0.0.0/24", "198.18.0.0/15", "64:ff9b:1::/48"),  # inside a provider
        ("169.254.0.0/16", "fe80::/10"),  # link-local
        ("224.0.0.0/3", "ff00::/8"),  # multicast and reserved
    )
    for network in networks
]
_NAT64 = ip_network("64:ff9b::/96")
_LOCAL_ENDINGS = (".localhost", ".localdomain", ".local", ".internal", ".lan", ".home.arpa")


class FetchLoop(asyncio.SelectorEventLoop):
    """The event loop of one fetch.

    It looks each name up once, so a name cannot be public when it is checked and local when it is connected
    to. Nothing waits for a lookup that has outlasted its feed's deadline.
    """

    def __init__(self) -> None:
        super().__init__()
        self.set_default_executor(_UnawaitedThreads())
        self._lookups: dict[str, asyncio.Task[Any]] = {}

    async def getaddrinfo(self, host: Any, port: Any, **options: Any) -> Any:
        name = host.decode() if isinstance(host, bytes) else host
        if name not in self._lookups:
            self._lookups[name] = self.create_task(super().getaddrinfo(name, port, type=socket.SOCK_STREAM))
            # Otherwise asyncio logs a lookup that fails when nobody is waiting for it any more.
            self._lookups[name].add_done_callback(lambda lookup: lookup.cancelled() or lookup.exception())
        await asyncio.wait([self._lookups[name]])  # A deadline ends the wait, and not the lookup.
        found = self._lookups[name].result()
        return [(*kind, (address, port, *rest)) for *kind, (address, _, *rest) in found]


class _UnawaitedThreads(ThreadPoolExecutor):
    """Gives each job a daemon thread. A pool's threads can all be stuck, and they delay the exit."""

    def submit(self, work: Callable[..., T], /, *arguments: Any, **options: Any) -> Future[T]:
        future = Future[T]()

        def run() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work(*arguments, **options))
                except BaseException as error:
                    future.set_exception(error)

        threading.Thread(target=run, name="newsdb-fetch", daemon=True).start()
        return future


async def leads_inward(source: str, target: str) -> bool:
    """Whether the host `target` may be on the local network, while the host `source` may be outside it."""
    return any(await _which_are_local(target)) and not all(await _which_are_local(source))


async def _which_are_local(host: str) -> list[bool]:
    """An answer for each of the host's addresses."""
    with suppress(ValueError):
        return [_is_local(ip_address(host))]
    with suppress(OSError):  # 2130706433 and 0x7f.1 are addresses too.
        return [_is_local(IPv4Address(socket.inet_aton(host.removesuffix("."))))]
    try:
        found = await asyncio.get_running_loop().getaddrinfo(host, 80)
    except OSError:
        # Only a proxy can reach it now, and what the proxy will find cannot be known. The name is a guide.
        name = host.removesuffix(".")
        return ["." not in name or name.endswith(_LOCAL_ENDINGS)]
    return [_is_local(ip_address(address[0])) for *_, address in found]


def _is_local(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        translated = IPv4Address(address.packed[-4:]) if address in _NAT64 else None
        address = address.ipv4_mapped or address.sixtofour or translated or address
    return any(address in network for network in _LOCAL_NETWORKS)
