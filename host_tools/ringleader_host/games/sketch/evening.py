"""The drawings of all the games at one table, and saving them as a gallery."""

import contextlib
import datetime
import os
from collections.abc import Callable
from pathlib import Path

from ringleader_host.art.typography import FontChoice
from ringleader_host.base.errors import UserError

from .drawings import Picture


class Evening:
    def __init__(self) -> None:
        self.output: Path | None = None  # a file or folder, if the gallery is to be saved without asking
        self.pictures: Callable[[], list[Picture]] = list  # the latest match's, which has the earlier ones
        self._saved: tuple[list[Picture], Path] | None = None

    def saved_as(self) -> Path | None:
        """The file that has every drawing so far."""
        if self._saved and self._saved[0] == self.pictures() and os.path.exists(self._saved[1]):
            return self._saved[1]
        return None

    def save(self, font: FontChoice) -> Path:
        """Raises UserError if it can't."""
        from ringleader_host.paper import keeping  # these are slow to load

        from .printed.gallery import gallery

        if path := self.saved_as():
            return path
        today, pictures = datetime.date.today(), self.pictures()
        content = gallery(pictures, f"{today.day} {today:%B %Y}", font).pdf("a4")
        name = f"ringleader-drawings-{today}.pdf"
        if self.output:
            with contextlib.suppress(UserError):  # the drawings matter more than where they go
                path = keeping.write_new(
                    self.output / name if os.path.isdir(self.output) else self.output, content
                )
        path = (path or keeping.write_new(keeping.documents_folder() / name, content)).absolute()
        self._saved = pictures, path
        return path
