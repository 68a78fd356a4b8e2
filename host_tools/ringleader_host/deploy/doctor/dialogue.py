"""The doctor's side of the conversation: findings and questions."""

import shutil
import textwrap
from collections.abc import Callable, Sequence

from ringleader_host.base.errors import UserError

WRONG_BOARD = "If this is another board, run `ringleader flash --board NAME` with its name."
_MARGIN = " " * 8
_WIDEST = 100


class Dialogue:
    def __init__(self, ask: Callable[[str], str] = input) -> None:
        self.problems = 0
        self._ask = ask

    def heading(self, title: str) -> None:
        print(f"\n{title}", flush=True)

    def say(self, text: str, mark: str = "") -> None:
        width = max(40, min(shutil.get_terminal_size().columns - 1, _WIDEST))
        first = f"  {mark}".ljust(len(_MARGIN))
        print(textwrap.fill(text, width, initial_indent=first, subsequent_indent=_MARGIN), flush=True)

    def quote(self, text: str) -> None:
        """Lines that must not be wrapped."""
        print(textwrap.indent(text, _MARGIN), flush=True)

    def passed(self, text: str) -> None:
        self.say(text, "ok")

    def note(self, text: str) -> None:
        self.say(text, "note")

    def failed(self, text: str) -> None:
        self.problems += 1
        self.say(text, "FAIL")

    def pause(self, text: str) -> None:
        self.say(text, "?")
        self._answer("Press Enter")

    def number(self, question: str, allowed: range, again: Callable[[], None] | None = None) -> int:
        """`again` repeats the demonstration that the question is about."""
        self.say(question, "?")
        return self._number(allowed, again)

    def choice(self, question: str, options: Sequence[str], again: Callable[[], None] | None = None) -> str:
        self.say(question, "?")
        for number, option in enumerate(options, 1):
            self.quote(f"{number}  {option}")
        return options[self._number(range(1, len(options) + 1), again) - 1]

    def yes(self, question: str) -> bool:
        self.say(question, "?")
        while (answer := self._answer("y or n")) not in ("y", "yes", "n", "no"):
            self.say("Type y or n.")
        return answer.startswith("y")

    def _number(self, allowed: range, again: Callable[[], None] | None) -> int:
        numbers = f"{allowed[0]} to {allowed[-1]}"
        while True:
            answer = self._answer(f"{numbers}, or Enter to repeat" if again else numbers)
            if answer in map(str, allowed):
                return int(answer)
            if again and not answer:
                again()
            else:
                self.say(f"Type a number from {numbers}.")

    def _answer(self, hint: str) -> str:
        try:
            return self._ask(f"{_MARGIN}{hint}: ").strip().lower()
        except EOFError as error:
            raise UserError("The answers ran out. Use --no-input for the checks that need none.") from error
