"""What 240 goblins cost, as ratios to bare scenes measured in the same run."""

import statistics
from collections.abc import Sequence
from typing import Annotated

import msgspec
import typer

from goblin_bluff.benchmarks._scene import new_player, samples_of
from goblin_bluff.storage.settings import Settings
from goblin_bluff.terminal.errors import CommandError

TARGETS = {"frame_ratio": 3.0, "script_ratio": 10.0, "added_draw_calls": 10}


class Case(msgspec.Struct):
    """One scene shown for a round: mean times a frame, and each frame's draw calls."""

    wall_ms: float
    cpu_ms: float
    draw_calls: list[int]


class Round(msgspec.Struct):
    """The three cases in turn, and each frame's script times in the last of them."""

    bare: Case
    empty: Case
    full: Case
    crowd_us: list[int]
    loop_us: list[int]
    ending: int
    """A hash of where the goblins ended up, equal for rounds that were true replays."""


def measure(
    arena: Annotated[str, typer.Option(metavar="ID", help="The arena to play in.")] = "tavern",
    rounds: Annotated[int, typer.Option(min=1, max=20, help="Turns that each case gets.")] = 3,
    frames: Annotated[int, typer.Option(min=30, max=3600, help="Frames a turn.")] = 240,
    fast_graphics: Annotated[bool, typer.Option(help="With that setting on.")] = False,
) -> dict[str, object]:
    """Frame time, script time and draw calls of a table with 240 goblins, at 1280x720."""
    arguments = (arena.strip().lower(), str(rounds), str(frames))
    with new_player(Settings(fast_graphics=fast_graphics)):
        samples = samples_of("crowd_bench", *arguments, options=("--fixed-fps", "60"))
    if "arenas" in samples:
        raise CommandError(f"there is no arena {arena!r}; try {', '.join(samples['arenas'])}")
    return {
        "arena": arguments[0],
        "renderer": samples["renderer"],
        "goblins": samples["goblins"],
        **summarise(msgspec.convert(samples["rounds"], list[Round])),
    }


def summarise(rounds: Sequence[Round]) -> dict[str, object]:
    """Reduce the rounds to the three figures, what they are made of, and which targets they meet.

    Frame time is CPU time where the system tells it, as other programs disturb that least.
    """
    cases = {
        "bare": [turn.bare for turn in rounds],
        "table": [turn.empty for turn in rounds],
        "table_with_crowd": [turn.full for turn in rounds],
    }
    wall = {name: statistics.median(c.wall_ms for c in turns) for name, turns in cases.items()}
    cpu = {name: statistics.median(c.cpu_ms for c in turns) for name, turns in cases.items()}
    clock, frame = ("cpu", cpu) if cpu["bare"] > 0 else ("wall", wall)
    replays = [turn for turn in rounds if turn.ending == rounds[-1].ending]
    crowd_us = _undisturbed_mean([turn.crowd_us for turn in replays])
    loop_us = _undisturbed_mean([turn.loop_us for turn in replays])
    figures = {
        "frame_ratio": frame["table_with_crowd"] / frame["bare"],
        "script_ratio": crowd_us / loop_us,
        "added_draw_calls": max(max(t.full.draw_calls) - max(t.empty.draw_calls) for t in rounds),
    }
    return {
        **figures,
        "targets": TARGETS,
        "met": {name: figures[name] <= limit for name, limit in TARGETS.items()},
        "frame_clock": clock,
        "frame_ms": frame,
        "wall_frame_ratio": wall["table_with_crowd"] / wall["bare"],
        "wall_frame_ms": wall,
        "script_us": {"crowd": crowd_us, "bare_loop": loop_us},
        "script_replays": len(replays),
    }


def _undisturbed_mean(replays: Sequence[Sequence[int]]) -> float:
    """The mean over frames of each frame's quickest replay.

    As the frames are the same each time, this drops interruptions but keeps real spikes.
    """
    return statistics.fmean(min(times) for times in zip(*replays, strict=True))
