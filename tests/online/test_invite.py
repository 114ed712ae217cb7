import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goblin_bluff.online import reach
from goblin_bluff.online.invite import ALPHABET, Address, Invite, fresh_code, is_code
from goblin_bluff.online.invite_search import find_invite
from goblin_bluff.online.reasons import Reason, Refused

HOME = Invite(Address("192.0.2.10", 7463), "AB0D1F2H")


def reason_of(function, *arguments):
    with pytest.raises(Refused) as refusal:
        function(*arguments)
    return refusal.value.reason


def test_fresh_codes_have_eight_letters_and_differ():
    codes = {fresh_code() for _ in range(200)}
    assert len(codes) == 200
    assert all(map(is_code, codes))


@pytest.mark.parametrize(
    "typed",
    ["AB0D-1F2H", "abod if2h", " aB O d-l-F2h\r\n", "\ufeffAB0D\u20131F2H\u200b", '"AB0D1F2H".'],
)
def test_a_code_reads_the_same_however_it_is_typed(typed):
    assert Invite.parse(typed, "192.0.2.10") == HOME


@given(st.ip_addresses(v=4), st.integers(1, 65535), st.text(ALPHABET, min_size=8, max_size=8))
@settings(max_examples=50, derandomize=True, deadline=None)
def test_a_long_code_carries_address_port_and_secret(host, port, code):
    invite = Invite(Address(str(host), port), code)
    sloppy = invite.long_code.lower().replace("0", "o").replace("1", "I").replace("-", " ")
    assert Invite.parse(invite.long_code) == Invite.parse(sloppy, "example.org") == invite


def test_every_slip_in_a_long_code_is_caught_before_anything_is_sent():
    right = HOME.long_code.replace("-", "")
    slips = {right[:n] + letter + right[n + 1 :] for n in range(20) for letter in [*ALPHABET, ""]}
    slips |= {right[:n] + right[n + 1] + right[n] + right[n + 2 :] for n in range(19)}
    assert {reason_of(Invite.parse, slip) for slip in slips - {right}} == {Reason.MISTYPED}


@pytest.mark.parametrize(
    ("text", "url"),
    [
        ("192.0.2.1", "ws://192.0.2.1:7463"),
        (" Play.Example.ORG ", "wss://play.example.org:443"),
        ("example.org:9000", "ws://example.org:9000"),
        ("https://example.org/games/", "wss://example.org:443/games"),
        ("WSS://example.org:8443", "wss://example.org:8443"),
        ("ws://example.org:443", "ws://example.org:443"),
        ("localhost", "ws://localhost:7463"),
        ("attic.local", "ws://attic.local:7463"),
        ("2001:db8::1", "ws://[2001:db8::1]:7463"),
        ("[::1]:80", "ws://[::1]:80"),
    ],
)
def test_addresses_and_the_invites_that_hold_them(text, url):
    invite = Invite(Address.parse(text), HOME.code)
    assert invite.address.url == url
    assert Invite.parse(str(invite), "other.example") == Invite.parse(invite.url) == invite


@pytest.mark.parametrize(
    "text", ["", "a b", "ftp://x", "x:0", "x:70000", "1.2.3.999", "me@x", "[::", "x/a b", "a..b"]
)
def test_a_bad_address_is_refused(text):
    assert reason_of(Address.parse, text) is Reason.BAD_ADDRESS


def test_each_fault_of_an_invite_has_its_own_reason():
    assert reason_of(Invite.parse, "AB0D1F2H") is Reason.NO_SERVER
    assert reason_of(Invite.parse, "AB0D1F2H@no such place") is Reason.BAD_ADDRESS
    for typed in ("", "AB0D1F2", "AB0D1F2U", "A" * 1_000_000):
        assert reason_of(Invite.parse, typed, "localhost") is Reason.MISTYPED
    assert len({reason.text for reason in Reason}) == len(Reason)


@given(st.text(max_size=30) | st.text("AB01@:/[].wsß-", max_size=20).map("AB0D1F2H@".__add__))
@settings(max_examples=150, derandomize=True, deadline=None)
def test_any_text_is_an_invite_or_is_refused(text):
    try:
        invite = find_invite(text, "localhost")
    except Refused:
        return
    assert Invite.parse(str(invite)) == invite


@pytest.mark.parametrize(
    "message",
    [
        "join me {}",
        "**{}**",
        "_{}_, see you tomorrow!",
        "[20:14] Ann: come play ({}).\nbring snacks",
        "<{}>",
        "\u202a{}\u202c \U0001f0cf",
    ],
)
def test_an_invite_is_found_in_any_text(message):
    forms = [HOME.long_code, HOME.long_code.lower().replace("-", " "), str(HOME), HOME.url]
    for form in [*forms, HOME.link, f"{HOME.link}?from=chat", f"[here]({HOME.link})"]:
        assert find_invite(message.format(form), "other.example") == HOME
    for form in (HOME.code, HOME.short_code, "ab0d-1f2h", "AB0D 1F2H"):
        assert find_invite(message.format(form), "192.0.2.10") == HOME


def test_text_with_no_clear_invite_is_refused_for_its_own_reason():
    slipped = HOME.long_code.replace("R", "S")
    for text in ("come and play", f"join {slipped}", "x" * 1_000_000):
        assert reason_of(find_invite, text, "localhost") is Reason.MISTYPED
    assert reason_of(find_invite, "AB0D-1F2H or AB0D-1F2J", "localhost") is Reason.SEVERAL_CODES
    assert reason_of(find_invite, "join me AB0D-1F2H") is Reason.NO_SERVER
    assert reason_of(find_invite, "AB0D1F2H@no..where", "localhost") is Reason.BAD_ADDRESS


def test_a_link_follows_the_address_that_the_host_entered():
    invite = Invite(Address.parse("https://night.example.org/bluff"), HOME.code)
    assert invite.link == "https://night.example.org/bluff/join/AB0D1F2H"
    assert find_invite(invite.link) == invite
    assert HOME.link == "http://192.0.2.10:7463/join/AB0D1F2H"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("127.0.0.1", "computer"),
        ("localhost", "computer"),
        ("172.17.0.1", "computer"),
        ("192.168.1.20", "network"),
        ("attic.local", "network"),
        ("10.8.0.2", "vpn"),
        ("100.64.1.2", "vpn"),
        ("203.0.113.9", "internet"),
        ("home.example.org:7463", "internet"),
        ("https://night.example.org", "secure"),
    ],
)
def test_who_can_reach_an_address(text, expected):
    interfaces = [("docker0", "172.17.0.1"), ("wg0", "10.8.0.2"), ("wlan0", "192.168.1.20")]
    assert reach.reach_of(Address.parse(text), interfaces) == expected


def test_the_home_network_is_offered_first():
    found = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("eth1", "169.254.3.3"),
        ("wg0", "10.8.0.2"),
        ("wlan0", "192.168.1.20"),
    ]
    assert reach.rank_addresses(found) == [found[n][1] for n in (4, 3, 1, 2, 0)]
    assert reach.rank_addresses([]) == ["127.0.0.1"]


def test_the_real_interfaces_are_read_without_a_socket(monkeypatch):
    monkeypatch.delenv(reach.INTERFACE_VARIABLE, raising=False)
    monkeypatch.setattr("socket.socket", None)
    addresses = reach.own_addresses()
    assert "127.0.0.1" in addresses
    assert all(Invite(Address(address), HOME.code).long_code for address in addresses)
