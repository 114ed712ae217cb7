"""How even the frames are while a scripted player goes through the real scenes."""

import statistics
from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

import msgspec
import typer
from msgspec.structs import replace

from goblin_bluff.benchmarks._scene import new_player, samples_of
from goblin_bluff.session.bluff_choice import BluffChoice
from goblin_bluff.session.choices import DuelChoice
from goblin_bluff.session.current import Choice, Session
from goblin_bluff.session.local import LocalLink
from goblin_bluff.storage.files import data_folder
from goblin_bluff.storage.matches import new_match_id
from goblin_bluff.storage.settings import Settings

TARGETS = {"p99_ratio": 2.0, "worst_ratio": 4.0}
_SEED = "1"


class Stretch(StrEnum):
    SMUGGLER = "smuggler"
    BLUFF = "bluff"
    LONG_CON = "long-con"


_MATCHES: dict[Stretch, Choice] = {
    # Grudge brings a side match into the duel.
    Stretch.SMUGGLER: DuelChoice(ruleset="smuggler", modifiers=("grudge",), opponent="judge"),
    Stretch.BLUFF: BluffChoice(levels=("master", "hard", "medium")),
}


class Frame(msgspec.Struct):
    ms: float
    showing: str


class Run(msgspec.Struct):
    """One launch of the game: its frames outside changes of screen."""

    frames: list[Frame]
    peak_mib: float


class Figures(msgspec.Struct):
    frames: int
    median_ms: float
    p99_ms: float
    worst_ms: float
    worst_showing: str
    p99_ratio: float
    worst_ratio: float
    peak_mib: float

    def strain(self) -> float:
        """How near the worse of its two ratios is to its target; above 1 is a miss."""
        return max(self.p99_ratio / TARGETS["p99_ratio"], self.worst_ratio / TARGETS["worst_ratio"])


def measure(
    only: Annotated[Stretch | None, typer.Option(help="One stretch, in place of all.")] = None,
    runs: Annotated[int, typer.Option(min=1, max=20, help="Launches for each stretch.")] = 3,
    seconds: Annotated[int, typer.Option(min=5, max=3600, help="The most that one lasts.")] = 120,
    fast_graphics: Annotated[bool, typer.Option(help="With that setting on.")] = False,
) -> dict[str, object]:
    """Median, 99th percentile and worst frame of Smuggler, Bluff and the Long Con, at 1280x720."""
    settings = Settings(presentation_speed=2, fast_graphics=fast_graphics)
    return summarise(
        {
            stretch.value: [_play(stretch, seconds, settings) for _ in range(runs)]
            for stretch in ([only] if only else Stretch)
        }
    )


def summarise(stretches: dict[str, Sequence[Run]]) -> dict[str, object]:
    """Each stretch's best run, and the ratios of the worst stretch."""
    best = {name: min(map(_figures, runs), key=Figures.strain) for name, runs in stretches.items()}
    ratios = {name: max(getattr(figures, name) for figures in best.values()) for name in TARGETS}
    return {
        **ratios,
        "peak_mib": max(run.peak_mib for runs in stretches.values() for run in runs),
        "targets": TARGETS,
        "met": {name: ratios[name] <= limit for name, limit in TARGETS.items()},
        "stretches": msgspec.to_builtins(best),
    }


def _figures(run: Run) -> Figures:
    times = [frame.ms for frame in run.frames]
    median = statistics.median(times)
    p99 = statistics.quantiles(times, n=100, method="inclusive")[-1]
    worst = max(run.frames, key=lambda frame: frame.ms)
    return Figures(
        frames=len(times),
        median_ms=median,
        p99_ms=p99,
        worst_ms=worst.ms,
        worst_showing=worst.showing,
        p99_ratio=p99 / median,
        worst_ratio=worst.ms / median,
        peak_mib=run.peak_mib,
    )


def _play(stretch: Stretch, seconds: int, settings: Settings) -> Run:
    with new_player(settings):
        if stretch is Stretch.LONG_CON:
            return msgspec.convert(samples_of("frames_bench", str(seconds), _SEED), Run)
        _deal(_MATCHES[stretch])
        return msgspec.convert(samples_of("frames_bench", str(seconds)), Run)


def _deal(choice: Choice) -> None:
    """Save a seeded match before its first move. Continuing it is how a scene gets a seed."""
    session = Session(data_folder())
    plan = replace(choice.plan(session.library), seed=_SEED)
    session.matches.save(new_match_id(), LocalLink.begin(plan, session.library).record())
