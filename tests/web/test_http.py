"""What the server answers over plain HTTP."""

import gzip
import re
import socket
from contextlib import suppress

import pytest
from websockets.datastructures import Headers
from websockets.http11 import Request

from goblin_bluff.online.limits import Limits, Rate
from goblin_bluff.online.pages import QR_CODES, Pages
from goblin_bluff.online.protocol import EMOTES
from goblin_bluff.web import files
from tests.support.servers import PATIENCE, Wire

CODE = "AB0D1F2H"
QR = f"/qr.svg?link=https://play.example.org/join/{CODE}"


def get(path, method="GET", pages=None, client="a", **headers):
    pages = pages or Pages(Limits(), may_host=True)
    fields = Headers({name.replace("_", "-"): value for name, value in headers.items()})
    return pages.answer(Request(path, fields, method), client, 0.0)


def exchange(port, request):
    reply = b""
    with socket.create_connection(("127.0.0.1", port), PATIENCE) as line, suppress(ConnectionError):
        line.sendall(request.encode())
        while data := line.recv(65536):
            reply += data
    return reply


@pytest.fixture(scope="module")
def folder():
    return re.search(r'"\.(/web/\w+)/', get("/").body.decode())[1]


def test_the_page_and_every_file_that_it_could_load_are_400_kb_at_most(folder):
    paths = ["/", QR, *(f"{folder}/{name}" for name in [*files.served(), "scripts/facts.js"])]
    responses = [get(path, Accept_Encoding="gzip, deflate") for path in paths]
    assert {response.status_code for response in responses} == {200}
    assert sum(len(response.serialize()) for response in responses) <= 400_000


def test_the_list_has_the_files_that_the_styles_and_the_emotes_name():
    served = files.served()
    styles = "".join(file.read_text() for name, file in served.items() if name.endswith(".css"))
    named = re.findall(r'url\("\.\./([^"]+)"\)', styles)
    assert len(named) > 30
    assert {*named, *(f"assets/online/emote_{name}.svg" for name in EMOTES)} <= served.keys()


@pytest.mark.parametrize(
    "name",
    ["", "index.html", "../files.py", "%2e%2e/files.py", "scripts/", "assets/ui/tile.svg", "//"],
)
def test_nothing_but_the_list_is_served(folder, name):
    assert get(f"{folder}/{name}").status_code == 404


@pytest.mark.parametrize("path", ["/", f"/join/{CODE}", QR, "/healthz", "/nothing"])
def test_every_answer_allows_nothing_from_elsewhere_and_sets_no_cookie(path):
    headers = get(path).headers
    policy = dict(part.split(maxsplit=1) for part in headers["Content-Security-Policy"].split(";"))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(policy.values()) <= {"'none'", "'self'", "'script'"}
    assert (headers["Referrer-Policy"], headers["X-Content-Type-Options"]) == (
        "no-referrer",
        "nosniff",
    )
    assert not any(name.startswith(("set-cookie", "access-control")) for name in headers)


def test_a_page_is_the_same_whether_or_not_its_table_exists(server):
    def page(code):
        return exchange(server.port, f"GET /join/{code}?from=chat HTTP/1.1\r\nHost: x\r\n\r\n")

    host = Wire(server.url, CODE, "create")
    assert host.verdict() == "seated"
    pages = {re.sub(rb"Date: .*", b"", page(code)) for code in (CODE, "ZZZZZZZZ", "%3Cb%3E")}
    host.close()
    assert [page.split(b"\r\n")[0] for page in pages] == [b"HTTP/1.1 200 OK"]


def test_a_link_with_a_last_slash_leads_to_the_page():
    assert get(f"/join/{CODE}/").headers["Location"] == f"../{CODE}"


def test_files_are_compressed_only_for_those_who_ask_and_may_be_kept(folder):
    path = f"{folder}/scripts/main.js"
    plain, packed = get(path, Accept_Encoding="gzip;q=0, br"), get(path, Accept_Encoding="GZIP")
    assert (
        gzip.decompress(packed.body) == plain.body == files.served()["scripts/main.js"].read_bytes()
    )
    assert "immutable" in plain.headers["Cache-Control"]
    assert get("/").headers["Cache-Control"] == "no-cache"


def test_head_has_no_body_and_other_methods_are_refused():
    head = get("/", "HEAD")
    assert (head.body, int(head.headers["Content-Length"])) == (b"", len(get("/").body))
    assert get("/", "POST").status_code == 405


def test_only_a_server_with_room_for_more_tables_offers_to_host():
    def facts(pages):
        path = re.search(r'"\.(/web/\w+/scripts/facts.js)', get("/", pages=pages).body.decode())[1]
        return get(path, pages=pages).body

    assert b'"mayHost": true' in facts(Pages(Limits(), may_host=True))
    assert b'"mayHost": false' in facts(Pages(Limits(), may_host=False))


@pytest.mark.parametrize(
    "link",
    ["", "https://example.org/", f"ftp://x/join/{CODE}", f"http://x/{'a' * 300}/join/{CODE}"],
)
def test_a_qr_code_is_drawn_only_for_a_tables_link(link):
    assert get(f"/qr.svg?link={link}").status_code == 404


@pytest.mark.parametrize(("path", "allowed"), [("/", 40), (QR, QR_CODES.burst)])
def test_requests_are_limited_for_each_client(path, allowed):
    pages = Pages(Limits(client_pages=Rate(40, 1)), may_host=True)
    statuses = [get(path, pages=pages).status_code for _ in range(allowed + 1)]
    assert statuses == [200] * allowed + [429]
    assert get(path, pages=pages, client="b").status_code == 200


def test_an_oversized_request_gets_no_page(server):
    headers = "".join(f"X-{n}: {'a' * 1000}\r\n" for n in range(80))
    assert b"200 OK" not in exchange(server.port, f"GET / HTTP/1.1\r\n{headers}\r\n")
    assert b"200 OK" in exchange(server.port, "GET / HTTP/1.1\r\n\r\n")
