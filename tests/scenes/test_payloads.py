"""Scenes show every event that Python sends them, and read only fields that exist."""

import importlib
import pkgutil

import pytest

import goblin_bluff
from goblin_bluff.duel import DuelView
from goblin_bluff.game import Decision, Event, Outcome, View
from goblin_bluff.side_matches import side_matches
from goblin_bluff.table.intro import Intro

pytest.importorskip("gdtoolkit")

from tests.support.gdscript import Sources
from tests.support.payloads import Trace, descendants

DUEL = "scenes/duel/duel.tscn"
# Each screen, with the modules or packages whose events reach it. Its view is in the first.
SCREENS = {
    DUEL: ("duel", "long_con", "game"),
    "scenes/bluff/bluff.tscn": ("bluff", "game"),
    "scenes/side_matches/hall_screen.tscn": ("game",),
} | {
    f"scenes/side_matches/{name}/{name}.tscn": (f"side_matches.{name}", "side_matches.base")
    for name in side_matches()
}

for module in pkgutil.walk_packages(goblin_bluff.__path__, "goblin_bluff."):
    if module.name.split(".")[1] in {"duel", "bluff", "long_con"}:
        importlib.import_module(module.name)


def defined_in(base, places):
    """The classes that derive from `base` in those places, less those that are only bases."""
    prefixes = tuple(f"goblin_bluff.{place}." for place in places)
    found = [kind for kind in descendants(base) if f"{kind.__module__}.".startswith(prefixes)]
    return [kind for kind in found if not descendants(kind)]


def faults_of(scene, sources):
    trace = Trace(sources, scene)
    screen = trace.screen
    events = {kind.__struct_config__.tag: kind for kind in defined_in(Event, SCREENS[scene])}
    ignored = screen.strings("IGNORED_EVENTS")
    shown = {name for name in events for each in trace.presenters if each.owner_of(f"_show_{name}")}
    for name in shown:
        trace.give(f"_show_{name}", events[name])
    # The views of a duel's effects come inside its own.
    for view in defined_in(View, SCREENS[scene][:1]):
        if scene != DUEL or view is DuelView:
            trace.give("_settle", view)
            trace.hold("view", view)
    trace.give("_on_beat_released", Event)
    trace.give("_offer", Decision)
    trace.hold("decision", Decision)
    trace.give("enter", Intro)
    trace.give("summary", Outcome)
    unshown, needless = events.keys() - shown - ignored, ignored - (events.keys() - shown)
    return sorted(
        trace.run().faults
        | {f"{screen.path} has no _show_{name}, nor it in IGNORED_EVENTS" for name in unshown}
        | {f"{screen.path} ignores {name}, which it shows or is never sent" for name in needless}
    )


@pytest.fixture(scope="module")
def sources():
    return Sources()


@pytest.mark.parametrize("scene", SCREENS)
def test_a_screen_agrees_with_python(scene, sources):
    assert faults_of(scene, sources) == []


def test_every_event_has_a_screen():
    placed = {kind for places in SCREENS.values() for kind in defined_in(Event, places)}
    assert {kind for kind in descendants(Event) if not descendants(kind)} == placed


def test_a_drift_is_found(sources):
    drifts = [
        ("duel.gd", "func _show_claim_set", "func _show_claim", "no _show_claim_set"),
        ("duel.gd", "event.starter", "event.opener", "opener, which DuelStarted lacks"),
        ("duel_cards.gd", "view.rival_cards", 'view.get("backs")', "backs, which DuelView lacks"),
        # This one is reached through a bound cue and then a helper object.
        ("duel_words.gd", "reveal.loser", "reveal.payer", "payer, which CardRevealed lacks"),
        ("sack/sack_show.gd", "goods.worth", "goods.value", "value, which Goods lacks"),
        ("history/history_row.gd", "play.called", "play.judged", "judged, which PastPlay lacks"),
        ("tracker.gd", ".in_hand", ".held", "held, which Known lacks"),
    ]
    edits = {}
    for name, old, new, _ in drifts:
        path = f"scenes/duel/{name}"
        edits[path] = edits.get(path, sources.text(path)).replace(old, new)
    found = "\n".join(faults_of(DUEL, Sources(edits)))
    assert [fault for *_, fault in drifts if fault not in found] == []
