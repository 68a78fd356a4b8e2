"""The dialog in which people bring their own phrases, choose among their columns and see the cards."""

import base64
import contextlib
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from htpy import Node, b, bdi, button, div, form, input, label, p, small, table, td, textarea, th, tr

from ringleader.rules.sketch import COLOURS
from ringleader_host.base import files
from ringleader_host.base.errors import UserError
from ringleader_host.base.text_files import read_text
from ringleader_host.tabletop.screen import Browser, Dialog, Screen, pressed

from ..match import LAPTOP, TABLE
from ..phrases import MAX_BYTES
from ..phrases.report import Column, Report
from ..plan import COLUMNS_SHOWN, TYPED, SketchPlan, how_it_was_read, kept, name_of

CARDS_SHOWN = 500
LONGEST_SAMPLE = 60
FIRST_ROW = {False: "Phrases", True: "Names of columns"}


class OwnPhrases:
    def __init__(self, browser: Browser, plan: SketchPlan) -> None:
        self._browser, self._plan = browser, plan
        self._typed = ""  # the last list, so that adding to it doesn't replace it
        with contextlib.suppress(UserError):
            self._typed = read_text(kept(TYPED), MAX_BYTES)
        # The last reading, whether or not it gave cards.
        self._content, self._report, self._problem = b"", Report(kept(TYPED)), ""
        self._wanted: Sequence[str] = ()

    def open(self) -> None:
        plan = self._plan
        if plan.phrases:
            self._read(plan.phrases, plan.content, plan.columns)
        elif self._typed:
            self._paste(self._typed)
        else:
            self._report, self._problem = Report(kept(TYPED)), ""
            self._show()

    def load(self, sent: str) -> None:
        """A file's name, and on the next line its bytes."""
        name, _, content = sent.rpartition("\n")
        name = re.sub(r"[^\w .-]", "_", name)[-80:].strip(". ") or "phrases.txt"
        self._read(kept(name), base64.b64decode(content))

    def _paste(self, text: str) -> None:
        is_same_list = self._report.path == kept(TYPED) and text.startswith(self._typed.strip() or "\0")
        self._typed, columns = text, self._wanted if is_same_list else ()
        self._read(kept(TYPED), text.encode(errors="replace"), columns)

    def _choose(self, columns: list[Column], by_name: bool) -> None:
        """A name makes its row a header, which a number doesn't."""
        wanted = [(each.name or each.texts[0]) if by_name else str(each.number) for each in columns]
        self._read(self._report.path, self._content, wanted)

    def _read(self, path: Path, content: bytes, wanted: Sequence[str] = ()) -> None:
        """A copy is kept for next time, but only of a list that can be used."""
        plan = self._plan
        self._content, self._wanted, self._report = content, wanted, Report(path, at_table=True)
        try:
            plan.use_phrases(content, wanted, self._report)
        except UserError as error:
            self._problem = str(error).replace(str(path), name_of(path))
        else:
            self._problem, plan.way = "", LAPTOP if plan.way == TABLE else plan.way
            if path == kept(path.name):
                files.write_atomically(path, content)
        self._show()

    def _show(self) -> None:
        self._browser.ask(
            Dialog("Your own phrases", self._body, {"Close anyway" if self._problem else "Done": None})
        )

    def _body(self, screen: Screen) -> Node:
        paste, is_asking = screen.offer("paste", self._paste), self._report.columns and not self._report.used
        return [
            form(".paste", data_sends=paste)[
                label[
                    "Type a phrase on each line, or paste from a spreadsheet",
                    textarea(rows=3, data_sends=paste)[self._typed],
                ],
                label["Or load a file, or drop one here", input(type="file")],
                button["Read these"],
            ],
            self._outcome(bool(is_asking)),
            div(".reading")[
                div[self._columns(screen)] if len(self._report.columns) > 1 else None,
                div[self._cards()] if self._plan.phrases and not self._problem else None,
            ],
        ]

    def _outcome(self, is_asking: bool) -> Node:
        plan = self._plan
        if self._problem:
            return p(".lines", class_="asks" if is_asking else "bad", role="alert")[self._problem]
        if not plan.phrases:
            return None
        read = f"Read {len(plan.cards):,} cards from {name_of(plan.phrases)}."
        return p(".good", role="status")[" ".join([read, *how_it_was_read(self._report)])]

    def _columns(self, screen: Screen) -> Node:
        columns, used = self._report.columns, self._report.used
        by_name = not all(map(str.isdecimal, self._wanted))
        may_have_header = used and (by_name or not any(column.name for column in columns))
        first_row = partial(self._choose, used)
        return [
            p(".small")["Choose one column for all the phrases, or two: first purple, then orange."],
            div(".columns")[[self._column(screen, column, by_name) for column in columns[:COLUMNS_SHOWN]]],
            screen.choice("The first row has", FIRST_ROW, by_name, first_row) if may_have_header else None,
        ]

    def _column(self, screen: Screen, column: Column, by_name: bool) -> Node:
        used = self._report.used
        if column in used:
            chosen = [each for each in used if each != column]
        else:
            chosen = [*used, column] if len(used) == 1 else [column]
        choose = partial(self._choose, chosen, by_name) if column.texts and not column.unfit else None
        return screen.control(f"column {column.number}", choose, aria_pressed=pressed(column in used))[
            b[bdi[column.name[:LONGEST_SAMPLE] or f"Column {column.number}"]],
            [small[bdi[text[:LONGEST_SAMPLE]]] for text in column.texts[:3]],
        ]

    def _cards(self) -> Node:
        cards = self._plan.cards
        more = [f"Here are the first {CARDS_SHOWN} cards."] * (len(cards) > CARDS_SHOWN)
        rows = (tr[(td[bdi[phrase]] for phrase in card)] for card in cards[:CARDS_SHOWN])
        return [
            p(".lines.small")["\n".join(self._report.warnings() + more)],
            table(".read")[tr[(th[colour] for colour in COLOURS)], rows],
        ]
