"""docs/protocol.md is complete, and its client works."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

from goblin_bluff.online import protocol
from goblin_bluff.online.invite import Address, Invite
from goblin_bluff.online.options import Options
from goblin_bluff.online.reasons import Reason
from goblin_bluff.table import Update
from goblin_bluff.table.score import Standing
from tests.support.servers import PATIENCE, ServerProcess

PAGE = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")


def test_every_message_field_and_reason_is_described():
    messages = get_args(protocol.Hello | protocol.Request | protocol.News)
    kinds = [*messages, Update, protocol.Status, Standing]
    reasons = list(Reason)
    words = {
        *(message.__struct_config__.tag for message in messages),
        *(field for kind in kinds for field in kind.__struct_fields__),
        *reasons[reasons.index(Reason.VERSION) :],
        *protocol.EMOTES,
        *Options({}).fields,
        Invite(Address("192.0.2.10"), "AB0D1F2H").long_code,
    }
    assert not [word for word in words if f"`{word}`" not in PAGE]


def test_the_client_on_the_page_finishes_a_duel(tmp_path):
    [script] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    with ServerProcess(tmp_path / "data") as server:
        command = [sys.executable, "-c", script, server.url]
        assert re.fullmatch(
            r"The winners: \[[01]\]\n",
            subprocess.check_output(command, text=True, timeout=PATIENCE),
        )
