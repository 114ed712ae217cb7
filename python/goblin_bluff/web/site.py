"""The page and its files, read once and held in memory."""

import json
from collections.abc import Mapping
from hashlib import sha256
from string import Template
from typing import Final

from goblin_bluff.web import files
from goblin_bluff.web.responses import Document

FILES_PATH: Final = "/web/"
_FACTS: Final = "scripts/facts.js"


class Site:
    """``files`` are under a path that names their contents, so a browser may keep them for good.

    The page's addresses are all relative, so a proxy may serve it under any prefix.
    """

    def __init__(self, facts: Mapping[str, object]) -> None:
        """``facts`` become the page's module ``facts.js``. Raises ``OSError`` if a file is lost."""
        bodies = {name: file.read_bytes() for name, file in files.served().items()}
        bodies[_FACTS] = f"export default {json.dumps(facts)};\n".encode()
        folder = FILES_PATH + sha256(b"\0".join(bodies.values())).hexdigest()[:12]
        self.files = {
            f"{folder}/{name}": Document(name, body, lasting=True) for name, body in bodies.items()
        }
        scripts = [name for name in bodies if name.endswith(".js")]
        self.root_page = _page(f".{folder}", scripts)
        self.join_page = _page(f"..{folder}", scripts)


def _page(folder: str, scripts: list[str]) -> Document:
    """Every script is named in the page, so that all are fetched at once."""
    preloads = "".join(f'<link rel="modulepreload" href="{folder}/{name}">' for name in scripts)
    template = Template((files.PAGE / "index.html").read_text(encoding="utf-8"))
    text = template.substitute(files=folder).replace("</head>", f"{preloads}</head>")
    return Document("index.html", text.encode())
