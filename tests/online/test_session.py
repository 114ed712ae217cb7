"""The game's side: hosting, joining, restarting, and the plain message for each mishap."""

import http.server
import shutil
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from msgspec.structs import replace

from goblin_bluff.menus.past import page_of
from goblin_bluff.menus.reviewing import review_of
from goblin_bluff.online import protocol
from goblin_bluff.online.invite import Invite
from goblin_bluff.online.journal import Journal, JournalError
from goblin_bluff.online.reasons import Refused
from goblin_bluff.session.current import Session
from goblin_bluff.session.online import session as online
from goblin_bluff.session.online.link import RemoteLink
from goblin_bluff.session.online.ticket import Tickets
from goblin_bluff.table import Beat, Intro, Staging, Update
from goblin_bluff.table import Player as Seated
from tests.support.online_player import Player
from tests.support.servers import PACKAGES, PATIENCE, free_port, until

pytestmark = pytest.mark.usefixtures("seeded")

FIXTURES = Path(__file__).parents[1] / "fixtures"
SHORT_DUEL = {"game": "duel", "ruleset": "quick", "modifiers": ["half-hp", "no-side-matches"]}
INTRO = Intro("duel", 0, (Seated("Ann"), Seated("Bob")), Staging(), False)


class Copy(Player):
    def quit(self):
        super().quit()
        self.online._tickets.lock.release()  # As the end of its process would.


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """`launch(name)` starts the game on the data of the player `name`."""
    monkeypatch.setenv("GOBLIN_BLUFF_LISTEN", "127.0.0.1")
    monkeypatch.setattr(online, "PORTS", [0])
    with ExitStack() as stack:
        yield lambda name: stack.enter_context(Copy(tmp_path / name))


def pair(launch, options=SHORT_DUEL):
    ann, bob = launch("ann"), launch("bob")
    ann.online.create(options, "Ann", "")
    bob.online.join(ann.seated()["code"].lower(), "[b]Bob", "")
    bob.seated()
    return ann, bob


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_hosted_match_and_its_rematch(launch):
    ann, bob = pair(launch)
    ann.start_with(bob)
    [(intro,)] = bob.said("match_started")
    assert (intro["seat"], intro["local"], intro["staging"]["occasion"]) == (1, False, "online")
    assert [player["name"] for player in intro["players"]] == ["Ann", "[b]Bob"]
    bob.online.ask(protocol.Emote("liar"))
    assert ann.wait(lambda: ann.said("person_emoted")) == [(2, "liar")]
    for _ in range(2):
        assert ann.finish_with(bob)["reason"] == "knockout"
        assert all(view for (view,) in bob.said("view_settled"))
        for player in (ann, bob):
            player.signals.clear()
            player.game.rematch()


@pytest.mark.parametrize("how", ["leaves", "quits"])
def test_it_listens_only_while_hosting_and_guests_are_told_when_the_host_goes(launch, how):
    ann, bob = pair(launch)
    ann.start_with(bob)
    port = Invite.parse(ann.online.table()["code"]).address.port
    assert is_open(port)
    ann.game.leave() if how == "leaves" else ann.quit()
    assert bob.ending() == "host_left"
    until(lambda: not is_open(port) and not list((ann.game.folder / "hosted").iterdir()))
    ann.quit()
    bob.quit()
    assert not launch("ann").online.can_return()
    assert not launch("bob").online.can_return()


def test_a_guest_who_restarts_is_back_at_the_decision_and_can_review_the_whole_match(launch):
    ann, bob = pair(launch)
    ann.start_with(bob)
    ann.wait(lambda: ann.answer() or bob.decision, bob)
    bob.quit()
    ann.wait(lambda: ann.online.table()["seats"][1]["presence"] == "away")
    assert 0 < ann.online.table()["seats"][1]["seconds"] <= 20
    again = launch("bob")
    assert again.online.can_return()
    again.online.come_back()
    assert again.wait(lambda: again.decision) == bob.decision
    assert again.said("view_settled")[-1] == bob.said("view_settled")[-1]
    ann.finish_with(again)
    told = [event["type"] for event in ann.game.director.heard]
    again.wait(lambda: [event["type"] for event in again.game.director.heard] == told)
    review = review_of(again.game, "")
    assert "error" not in review
    assert review["steps"]
    again.quit()
    later = launch("bob")
    later.online.come_back()
    later.wait(lambda: later.said("match_finished"))
    [kept] = page_of(later.game.matches, "With friends", 0, 9)["matches"]
    [(outcome,)] = later.said("match_finished")
    assert (kept["seat"], kept["result"]) == (1, "won" if 1 in outcome["winners"] else "lost")
    assert review_of(later.game, kept["id"]) == review


def test_typing_the_code_again_also_leads_back_to_the_seat(launch):
    ann, bob = pair(launch)
    ann.start_with(bob)
    bob.quit()
    again = launch("bob")
    again.online.join(ann.online.table()["code"], "Bob", "")
    assert again.seated()["seat"] == 1


@contextmanager
def hosting_process(folder, guest):
    """Another process, which has begun a match with `guest` and exits when its input ends."""
    script = (
        "import sys; from pathlib import Path; from tests.support.online_player import Player\n"
        "from goblin_bluff.session.online import session as online; online.PORTS = [0]\n"
        "ann = Player(Path(sys.argv[1])); ann.online.create({'game': 'side_match'}, 'Ann', '')\n"
        "print(ann.seated()['code'], flush=True)\n"
        "ann.wait(lambda: ann.online.table()['seats'][1]['name'])\n"
        "ann.start_with(); sys.stdin.read()"
    )
    command = [sys.executable, "-c", f"import sys; sys.path[:0] = ['python']\n{script}"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, folder], cwd=PACKAGES.parent, **pipes) as host:
        try:
            guest.online.join(host.stdout.readline(), "Bob", "")
            guest.wait(lambda: guest.said("view_settled"))
            yield host
        finally:
            host.kill()


def test_guests_are_told_when_the_hosts_interpreter_exits(launch, tmp_path):
    bob = launch("bob")
    with hosting_process(tmp_path / "ann", bob) as host:
        host.stdin.close()
        assert host.wait(PATIENCE) == 0
    assert not launch("ann").online.can_return()
    assert bob.ending() == "host_left"


def test_a_host_whose_disk_fails_is_told_at_once_and_can_resume(launch):
    def fail(_journal, _batch):
        raise JournalError("the disk is full")

    ann, bob = pair(launch)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Journal, "commit", fail)
        ann.online.ask(protocol.Start())
        assert ann.ending() == "cannot_host"
    assert ann.online.can_return()
    ann.online.come_back()
    ann.seated()
    ann.start_with(bob)


def test_a_host_that_crashes_resumes_its_table_and_the_guest_reconnects(launch, tmp_path):
    bob = launch("bob")
    with hosting_process(tmp_path / "ann", bob) as host:
        host.kill()
    bob.wait(lambda: not bob.online.table()["connected"])
    bob.answer()
    ann = launch("ann")
    ann.online.come_back()
    assert ann.finish_with(bob)
    assert len(bob.said("match_started")) == 1


def test_copies_on_one_account_each_keep_their_own_seat(launch):
    ann, bob, eve = (launch("shared") for _ in range(3))
    ann.online.create({}, "Ann", "")
    code = ann.seated()["code"]
    for seat, guest in enumerate((bob, eve), 1):
        assert not guest.online.can_return()
        guest.online.join(code, "Guest", "")
        assert guest.seated()["seat"] == seat
    bob.online.leave()
    bob.online.create({}, "Bob", "")
    bob.seated()
    assert len(list((ann.game.folder / "hosted").iterdir())) == 2
    bob.online.leave()
    bob.quit()
    eve.quit()
    again = launch("shared")
    again.online.come_back()
    assert again.seated()["seat"] == 2


def test_leaving_gives_the_seat_to_a_bot_until_one_comes_back(launch):
    ann, bob = pair(launch)
    ann.start_with(bob)
    bob.game.leave()
    ann.wait(lambda: ann.online.table()["seats"][1]["presence"] == "left")
    bob.online.come_back()
    assert bob.seated()["seat"] == 1
    ann.wait(lambda: ann.online.table()["seats"][1]["presence"] == "here")


def test_each_mishap_ends_the_visit_with_its_own_reason(launch, monkeypatch):
    ann, _bob = pair(launch)
    eve, invite = launch("eve"), Invite.parse(ann.online.table()["code"])

    def outcome(text):
        eve.online.join(str(text), "Eve", "")
        return eve.ending()

    assert outcome(replace(invite, code="00000000")) == "no_table"
    assert outcome(f"{invite.code}@127.0.0.1:{free_port()}") == "unreachable"
    eve.online.create({}, "Eve", str(invite.address))
    assert eve.ending() == "busy"
    monkeypatch.setattr(protocol, "Join", lambda _v, *rest, join=protocol.Join: join(3, *rest))
    assert outcome(invite) == "version"
    assert not eve.online.can_return()


def test_another_kind_of_server_is_named_as_such(launch):
    class NotFound(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(404)

    with http.server.HTTPServer(("127.0.0.1", 0), NotFound) as web:
        threading.Thread(target=web.handle_request, daemon=True).start()
        eve = launch("eve")
        eve.online.join(f"ABCD1234@127.0.0.1:{web.server_port}", "Eve", "")
        assert eve.ending() == "stranger"


def test_a_host_that_never_answers_holds_up_no_frame_and_no_exit(launch):
    with socket.create_server(("127.0.0.1", 0)) as mute:
        eve = launch("eve")
        eve.online.join(f"ABCD1234@127.0.0.1:{mute.getsockname()[1]}", "Eve", "")
        mute.settimeout(PATIENCE)
        with mute.accept()[0]:
            eve.frame()
            client = eve.online._client
            eve.online.leave()
            assert client.wait(PATIENCE)
    assert client.collect() is None
    assert not eve.signals


def test_a_busy_port_is_passed_over_and_the_address_can_be_changed(launch, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ann, busy = launch("ann"), taken.getsockname()[1]
        monkeypatch.setattr(online, "PORTS", [busy])
        ann.online.create({}, "Ann", "")
        assert ann.ending() == "cannot_host"
        monkeypatch.setattr(online, "PORTS", [busy, 0])
        ann.online.create({}, "Ann", "")
        own = Invite.parse(ann.seated()["invite"])
    for typed, host, port in [
        (" 203.0.113.9 ", "203.0.113.9", own.address.port),
        ("203.0.113.9:7463", "203.0.113.9", 7463),
        ("Home.example.org", "home.example.org", own.address.port),
        ("2001:db8::7463", "2001:db8::7463", own.address.port),
    ]:
        ann.online.advertise(typed)
        address = replace(own.address, host=host, port=port)
        assert Invite.parse(ann.online.table()["invite"]) == Invite(address, own.code)
    with pytest.raises(Refused, match="not an address"):
        ann.online.advertise("no such place")


def test_a_kept_seat_of_version_1_is_read(tmp_path):
    shutil.copy(FIXTURES / "seat-v1.json", tmp_path / "seat.json")
    ticket = Tickets(tmp_path, pytest.fail).kept()
    assert (ticket.address, ticket.code) == ("ws://127.0.0.1:7463", "ABCD1234")


def test_a_kept_online_match_of_version_1_is_listed_and_reviewed(tmp_path):
    folder = tmp_path / "matches" / "online"
    folder.mkdir(parents=True)
    shutil.copy(FIXTURES / "online-match-v1.json", folder / "2026-12-26-200000-abc.json")
    (folder / "2026-12-26-210000-def.json").write_text('{"version": 1, "seat": 9}')
    game, notices = Session(tmp_path), []
    game.director.emit = lambda _name, _template, values: notices.append(values["file"])
    [kept] = page_of(game.matches, "With friends", 0, 9)["matches"]
    assert notices == ["2026-12-26-210000-def.json"]
    assert kept["players"][0]["name"] == "\u200e\u2068\u05d3\u05df\u2069"
    assert review_of(game, kept["id"])["steps"]


def test_a_show_that_starts_late_is_cut_so_that_the_timer_stays_true(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 100.0)
    link = RemoteLink(protocol.Dealt(1, INTRO), "", print, print)
    update = Update(0, (Beat(1, {}, 3.0), Beat(2, {}, 1.0)), {"a": 1}, None, (0,), 30.0, None)

    def shown(arrived):
        link.receive(update, arrived)
        [polled] = link.poll(0)
        return [beat.seconds for beat in polled.beats], polled.limit

    assert shown(98.5) == shown(100.0) == ([3.0, 1.0], 30.0)
    assert shown(98.0) == ([1.5, 0.5], 30.0)
    assert shown(90.0) == ([0.0, 0.0], 24.0)


@pytest.mark.parametrize(
    "lie", [{"game": "../menus"}, {"seat": 2}, {"staging": Staging("../../x")}, {"players": ()}]
)
def test_a_server_cannot_choose_what_the_game_loads(lie):
    with pytest.raises(Refused):
        RemoteLink(protocol.Dealt(1, replace(INTRO, **lie)), "", print, print)


def test_a_table_without_goblins_has_none_on_any_screen():
    dealt = protocol.Dealt(1, replace(INTRO, staging=Staging(bursts=0)))
    assert RemoteLink(dealt, "", print, print).intro.staging.bursts == 0
