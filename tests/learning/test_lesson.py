"""The lessons, played through a session as the scenes would."""

from itertools import combinations, product

import pytest

from goblin_bluff.lesson import Tutor, lesson
from goblin_bluff.session.choices import DuelChoice
from goblin_bluff.session.current import Session

GAMES = ("duel", "smuggler", "bluff")
TICK = 0.1


class Pupil:
    def __init__(self, folder, game):
        self.session = Session(folder)
        self.tutor = Tutor(self.session)
        self.signals = []
        self.seconds = 0.0
        self.session.director.emit = lambda name, *values: self.signals.append((name, *values))
        self.tutor.start(game)

    def wait(self):
        """Watch until there is a decision or an outcome, and return it."""
        self.session.director.watch()
        while self.signals[-1][0] not in ("decision_opened", "match_finished"):
            self.session.director.tick(TICK)
            self.seconds += TICK
            assert self.seconds < 120
        return self.signals[-1][1]

    def answer(self, *picks):
        self.session.director.answer(self.wait()["id"], picks)

    def finish(self):
        while step := self.tutor.cue()["step"]:
            self.answer(*step["allow"][: step["count"]])
        return self.wait()

    def heard(self, kind):
        return [event for event in self.session.director.heard if event["type"] == kind]


def test_the_duel_has_a_truth_a_belief_a_lie_and_a_call_and_forces_no_mistake(tmp_path):
    pupil = Pupil(tmp_path, "duel")
    assert list(pupil.finish()["winners"]) == [0]
    reveals = [(e["seat"], e["lie"], e["loser"]) for e in pupil.heard("card_revealed")]
    assert reveals == [(0, False, 1), (1, True, 1)]
    assert [event["seat"] for event in pupil.heard("claim_believed")] == [0, 1]
    own = [(e["card"], e["rank"]) for e in pupil.heard("card_placed") if e["seat"] == 0]
    assert own == [("QH", 12), ("4C", 5)]
    assert pupil.heard("duel_started")[0]["stacked"]
    assert pupil.seconds < 40, "the show must leave time to read within a minute"


def test_smuggler_has_two_lies_by_choice_and_their_spill(tmp_path):
    pupil = Pupil(tmp_path, "smuggler")
    pupil.finish()
    assert [(e["rank"], e["card"]) for e in pupil.heard("lie_shown")] == [(5, "AS"), (3, "9S")]
    assert [event["seat"] for event in pupil.heard("king_hit")] == [1, 1]


@pytest.mark.parametrize("game", GAMES)
def test_every_allowed_way_through_wins_and_earns_each_remark(tmp_path, game):
    steps = lesson(game).steps
    for way in product(*(combinations(step.allow, step.count) for step in steps)):
        pupil = Pupil(tmp_path, game)
        for step, picks in zip(steps, way, strict=True):
            pupil.wait()
            before = len(pupil.heard(step.after))
            pupil.answer(*picks)
            last = pupil.wait()
            assert len(pupil.heard(step.after)) > before
        assert list(last["winners"]) == [0]


def test_another_card_is_refused_in_the_coachs_words_and_another_button_is_not_offered(tmp_path):
    pupil = Pupil(tmp_path, "duel")
    pupil.answer("KH")
    assert ("move_refused", lesson("duel").steps[0].otherwise) in pupil.signals
    assert pupil.tutor.cue()["number"] == 1
    pupil.answer("QH")
    assert list(pupil.wait()["options"]) == ["believe"]


def test_too_few_cards_are_refused(tmp_path):
    pupil = Pupil(tmp_path, "bluff")
    pupil.answer("4C", "4D")
    assert pupil.tutor.cue()["number"] == 1


def test_a_lesson_is_not_saved_and_costs_no_match_in_progress(tmp_path):
    pupil = Pupil(tmp_path, "duel")
    pupil.session.play(DuelChoice().plan(pupil.session.library))
    pupil.answer(pupil.wait()["options"][0])
    saved = pupil.session.matches.unfinished()
    pupil.tutor.start("duel")
    pupil.answer("QH")
    pupil.session.rematch()
    assert pupil.tutor.cue()["number"] == 1
    pupil.finish()
    assert len(saved) == 1
    assert (pupil.session.matches.unfinished(), pupil.session.matches.finished()) == (saved, {})


def test_an_unknown_lesson_names_the_real_ones():
    with pytest.raises(ValueError, match="try bluff, duel"):
        lesson("snap")
