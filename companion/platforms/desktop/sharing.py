"""Opens the table to other devices on the network, and closes it again."""

import ipaddress
import re
import time
from collections.abc import Callable

import ifaddr

from companion.platforms.desktop.connection import LARGEST_GUEST_MESSAGE
from companion.platforms.desktop.gate import Gate
from companion.platforms.desktop.listener import LOOPBACK, Listener
from scoring.problems import Refused, problem

# After a restart, sharing goes on by itself only within the same evening.
RESUME_WITHIN_SECONDS = 8 * 60 * 60
_EVERYWHERE = ("0.0.0.0", "::")
# Linux and macOS give short names, and Windows a description.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vbox|vmnet|vnic|u?tun|tap|wg|zt|ppp|ipsec|awdl|llw)"
    r"|virtual|vmware|hyper-v|vpn|tailscale|wireguard|wintun|zerotier|hamachi|bluetooth|loopback",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)


def network_addresses() -> list[tuple[str, str]]:
    """This machine's addresses with their adapters' names, the likeliest home network first. Sends nothing."""
    found = [
        (str(ip.ip), adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (ipaddress.ip_address(ip.ip).is_loopback or ip.ip.startswith("169.254."))
    ]
    return sorted(found, key=lambda each: unlikeliness(*each))


def unlikeliness(address: str, adapter: str) -> tuple[bool, ...]:
    return bool(_VIRTUAL.search(adapter)), not _WIRELESS.search(adapter), not address.startswith("192.168.")


class Sharing:
    def __init__(
        self, gate: Gate, port: int, addresses: Callable[[], list[tuple[str, str]]] = network_addresses
    ) -> None:
        self.addresses = addresses
        self.address: str | None = None  # Where guests reach it, while it is on.
        self._gate, self._local_port = gate, port
        self._listener: Listener | None = None

    @property
    def guests(self) -> int:
        return self._gate.guests

    @property
    def link(self) -> str | None:
        if self.address is None:
            return None
        port = self._listener.port if self._listener else self._local_port
        host = f"[{self.address}]" if ":" in self.address else self.address
        return f"http://{host}:{port}/{self._gate.keys.table}/"

    async def start(self, host: str | None = None, *, lasting: bool = True) -> None:
        """A `lasting` start is taken up again after a restart."""
        await self.close()
        if host is None or host in _EVERYWHERE:
            host = next((address for address, _ in self.addresses()), None)
        if host is None:
            raise Refused(problem("share.no_network"))
        if host not in (LOOPBACK, "localhost"):
            self._listener = Listener(self._gate.public, host, self._local_port, LARGEST_GUEST_MESSAGE)
        self.address, self._gate.sharing = host, True
        self._gate.keep(shared_on=host if lasting else None, shared_at=int(time.time()))

    async def resume(self) -> None:
        keys = self._gate.keys
        if keys.shared_on and time.time() - keys.shared_at < RESUME_WITHIN_SECONDS:
            await self.start(keys.shared_on)
            self._gate.keep(shared_at=keys.shared_at)

    def renew(self) -> None:
        """Every device must scan again."""
        self._gate.renew()

    async def stop(self) -> None:
        await self.close()
        self._gate.keep(shared_on=None)
        self._gate.renew()

    async def close(self) -> None:
        """Stops listening, and keeps the link for the next start."""
        self.address, self._gate.sharing = None, False
        self._gate.dismiss_guests()
        if self._listener:
            listener, self._listener = self._listener, None
            await listener.close()
