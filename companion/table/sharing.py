"""What the screens need of a platform that can open the table to other devices."""

from collections.abc import Callable
from typing import Protocol


class Sharing(Protocol):
    addresses: Callable[[], list[tuple[str, str]]]
    address: str | None

    @property
    def guests(self) -> int: ...

    @property
    def link(self) -> str | None: ...

    async def start(self, host: str | None = None) -> None: ...

    def renew(self) -> None: ...

    async def stop(self) -> None: ...
