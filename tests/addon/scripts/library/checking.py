"""For scripts whose `check_` methods assert inside the engine."""

import traceback
from contextlib import contextmanager


@contextmanager
def raises(kind, text=""):
    message = None
    try:
        yield
    except kind as error:
        message = str(error)
    assert message is not None, f"no {kind.__name__}"
    assert text in message, message


def outcomes(script):
    found = {}
    for name in [name for name in vars(type(script)) if name.startswith("check_")]:
        try:
            getattr(script, name)()
            found[name] = "ok"
        except Exception:
            found[name] = traceback.format_exc()
    return found
