"""All that the JavaScript can ask. Only JSON crosses over, so neither side holds the other's objects."""

import json

from ringleader.kit.settings import SettingError

_OPEN = "open"  # stands for the game on screen, where a module's name would be
_open: "dict[str, object]" = {}


def ask(question: str, arguments: str) -> str:
    """`games.describe` calls that function. `play.Play` opens a game, which `open.view` then asks."""
    module, _, name = question.partition(".")
    # A module is imported when it is first asked, so the first frame waits for few.
    owner = _open.get(module) or __import__(f"ringleader_host.web.wasm.{module}", None, None, (name,))
    called = getattr(owner, name)
    try:
        answer = called(*json.loads(arguments))
    except SettingError as error:
        return json.dumps({"refusal": str(error).partition(" One that works")[0]})  # its example is a spec
    if isinstance(called, type):
        _open[_OPEN], answer = answer, None
    return json.dumps({"answer": answer})
