"""`serve`: the table server, without Godot."""

import asyncio
import logging
import signal
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated

import typer

from goblin_bluff.online.clients import Network
from goblin_bluff.online.event_loop import new_event_loop
from goblin_bluff.online.hub import log
from goblin_bluff.online.invite import DEFAULT_PORT, Address
from goblin_bluff.online.journal import JournalError
from goblin_bluff.online.limits import Limits
from goblin_bluff.online.server import Server
from goblin_bluff.online.tuning import allow_connections, calm_collector
from goblin_bluff.storage.files import cause_of, data_folder
from goblin_bluff.terminal.errors import CommandError


def command(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="The address to listen on.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes a free one.")
    ] = DEFAULT_PORT,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The journal's folder; by default, in the game's data."),
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NETWORK",
            help="A proxy whose X-Real-IP is believed, besides loopback; may be repeated.",
        ),
    ] = None,
) -> None:
    """Run a server for online tables, until interrupted."""
    try:
        proxies = [ip_network(text.strip(), False) for text in ["127.0.0.1", "::1", *(proxy or [])]]
    except ValueError as error:
        raise CommandError(f"--proxy: {error}") from None
    if not host.strip():
        raise CommandError("--host is empty; 0.0.0.0 listens on every interface")
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    try:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(_serve(host.strip(), port, data or data_folder() / "server", proxies))
    except JournalError as error:
        raise CommandError(str(error)) from None
    except (OSError, UnicodeError) as error:
        raise CommandError(f"cannot listen on {host} port {port}: {cause_of(error)}") from None


async def _serve(host: str, port: int, folder: Path, proxies: list[Network]) -> None:
    limits = Limits(connections=allow_connections(Limits().connections))
    server = Server(folder, limits, proxies=proxies)
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(server.stop))

    def announce(bound: int) -> None:
        log.info("%d tables resumed from %s", len(server.hub.rooms), folder)
        log.info("listening on %s", Address(host, bound).url)

    calm_collector()
    await server.run(host, port, announce)
    log.info("stopped; %d tables will resume at the next start", len(server.hub.rooms))
