"""The duellists' belief beside a particle filter, on the same claims of the same matches."""

from statistics import fmean
from time import thread_time
from typing import Annotated

import typer

from goblin_bluff.ai.duel.reader import Reader
from goblin_bluff.benchmarks._duels import RULESETS, Matches, against
from goblin_bluff.cards import RANK_OF
from goblin_bluff.content import Library
from goblin_bluff.content.personality import Insight
from goblin_bluff.duel.events import CardPlaced
from goblin_bluff.simulation import play_out
from goblin_bluff.simulation.particles import ParticleFilter
from goblin_bluff.terminal.series import Seed


class _Table(Reader):
    """The belief alone: like the filter, it expects no bluffs and learns nothing from calls."""

    def __init__(self, seat: int) -> None:
        super().__init__(seat, 1.0, Insight(bluffs=0, rhythms=0))

    def lie(self) -> float:
        return self.read().lie


def measure(
    matches: Matches = 100,
    particles: Annotated[int, typer.Option(min=1, max=100_000, help="In the filter.")] = 1000,
    seed: Seed = 0,
) -> dict[str, object]:
    """Brier score (lower is better) and cost of the belief table and of a particle filter."""
    lies: list[bool] = []
    stated: dict[str, list[float]] = {"table": [], "particles": []}
    seconds = dict.fromkeys(stated, 0.0)
    for series in against("mike", ["coin-flip"], RULESETS, seed, Library()):
        for number in range(matches):
            match, bots = series.begin(number)
            play_out(match, bots)
            seat = series.seat_of(0, number)
            lies += [
                RANK_OF[event.card] != event.rank
                for event in match.events(1 - seat)
                if isinstance(event, CardPlaced) and event.card
            ]
            readers: tuple[_Table | ParticleFilter, ...] = (
                _Table(seat),
                ParticleFilter(seat, particles, number),
            )
            for name, reader in zip(stated, readers, strict=True):
                started = thread_time()
                for event in match.events(seat):
                    reader.observe(event)
                    if isinstance(event, CardPlaced) and event.seat != seat:
                        stated[name].append(reader.lie())
                seconds[name] += thread_time() - started
    base = fmean(lies)
    return {
        "claims": len(lies),
        "brier": {"base_rate": base * (1 - base)}
        | {
            name: fmean((chance - lie) ** 2 for chance, lie in zip(chances, lies, strict=True))
            for name, chances in stated.items()
        },
        "cpu_ms_a_claim": {name: taken * 1000 / len(lies) for name, taken in seconds.items()},
    }
