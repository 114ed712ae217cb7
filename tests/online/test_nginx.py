"""The shipped nginx configuration, with real nginx, two servers and wss://."""

import pytest
from websockets.exceptions import InvalidStatus

from goblin_bluff.toolchain import system
from tests.support.nginx import nginx_site
from tests.support.online_player import Player


@pytest.fixture(scope="module")
def site(needs, tmp_path_factory):
    needs(system.NGINX, system.OPENSSL)
    with nginx_site(tmp_path_factory.mktemp("nginx")) as site:
        yield site


def test_tables_spread_over_both_servers_and_wait_for_their_own_to_restart(site):
    first, second = site.servers
    homes = {}
    for number in range(40):
        code, source = f"{number:03}00000", f"127.0.1.{number + 1}"
        host = site.wire(code, "create", source=source)
        assert host.verdict() == site.wire(code, source=source).verdict() == "seated"
        homes[f"table {code[:3]}* opens" in first.log] = code, host.token
        if len(homes) == 2:
            break
    (lost, lost_token), (kept, kept_token) = homes[True], homes[False]
    assert f"table {kept[:3]}* opens" in second.log
    first.kill()
    for _ in range(3):
        with pytest.raises(InvalidStatus, match="502"):
            site.wire(lost, "resume", token=lost_token)
    assert site.wire(kept, "resume", token=kept_token).verdict() == "seated"
    first.start()
    assert site.wire(lost, "resume", token=lost_token).verdict() == "seated"


def test_wrong_codes_are_counted_by_the_real_client_whatever_it_claims(site):
    def guess(code, source, claim):
        headers = {"X-Real-IP": claim, "X-Forwarded-For": claim}
        return site.wire(code, source=source, additional_headers=headers).verdict()

    guesses = {f"ZZZZZZ{n:02}": f"192.0.2.{n}" for n in range(21)}  # Each server allows ten.
    verdicts = {code: guess(code, "127.0.2.1", claim) for code, claim in guesses.items()}
    assert list(verdicts.values())[:10] == ["no_table"] * 10
    refused = next(code for code, verdict in verdicts.items() if verdict == "wrong_codes")
    assert guess(refused, "127.0.2.2", "127.0.2.1") == "no_table"


def test_the_game_plays_a_match_over_wss_once_it_trusts_the_certificate(
    site, tmp_path, monkeypatch
):
    with Player(tmp_path / "ann") as ann, Player(tmp_path / "bob") as bob:
        ann.online.create({"game": "side_match"}, "Ann", site.url)
        assert ann.ending() == "untrusted"
        monkeypatch.setenv("SSL_CERT_FILE", str(site.certificate))
        ann.online.create({"game": "side_match"}, "Ann", site.url)
        bob.online.join(ann.seated()["invite"], "Bob", "")
        ann.start_with(bob)
        assert ann.finish_with(bob)
