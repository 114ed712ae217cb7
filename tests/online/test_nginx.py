"""The shipped nginx configuration, with real nginx, two servers and wss://."""

import socket
import ssl
import subprocess
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus

from goblin_bluff.toolchain import system
from tests.support.online_player import Player
from tests.support.servers import PATIENCE, ServerProcess, Wire, free_port, until

SHIPPED = Path(__file__).parents[2] / "deploy" / "nginx.conf"
AROUND = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    include site.conf;
}
"""
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2"
    " -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


@pytest.fixture(scope="module")
def site(needs, tmp_path_factory):
    """Only ports and paths are changed in the shipped file."""
    needs(system.NGINX, system.OPENSSL)
    folder = tmp_path_factory.mktemp("nginx")
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    with ExitStack() as stack:
        servers = [stack.enter_context(ServerProcess(folder / name)) for name in "ab"]
        port, text = free_port(), SHIPPED.read_text()
        for shipped, here in {
            "listen 443": f"listen 127.0.0.1:{port}",
            ":7463 ": f":{servers[0].port} ",
            ":7464 ": f":{servers[1].port} ",
            "/etc/ssl/goblin-bluff": str(folder),
            "/var/log/nginx": str(folder),
        }.items():
            assert shipped in text
            text = text.replace(shipped, here)
        (folder / "site.conf").write_text(text)
        (folder / "nginx.conf").write_text(AROUND)
        nginx = subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
        stack.callback(nginx.wait)
        stack.callback(nginx.terminate)
        until(lambda: is_listening(port), "nginx")
        certificate = folder / "fullchain.pem"
        trust, url = ssl.create_default_context(cafile=certificate), f"wss://127.0.0.1:{port}"
        # The threaded client reads and writes at once, which TLS 1.3's late tickets can upset.
        trust.maximum_version = ssl.TLSVersion.TLSv1_2

        def wire(*arguments, source="127.0.0.1", **how):
            plain = socket.create_connection(("127.0.0.1", port), PATIENCE, (source, 0))
            return stack.enter_context(closing(Wire(url, *arguments, sock=plain, ssl=trust, **how)))

        yield SimpleNamespace(url=url, servers=servers, wire=wire, certificate=certificate)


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
