"""Puts a build on a board so that, wherever the cable is pulled, it boots the old program or the new, whole.

The new build goes into a folder of its own and is verified there. One rename of main.py then switches to it.
"""

from collections.abc import Callable

from ringleader.kit.settings import Settings
from ringleader.rp2 import storage
from ringleader_host.base.errors import UserError
from ringleader_host.catalogue import presets

from . import config, start
from .build import FOLDER_NAME, MAIN, Build, folder_named_in, is_unedited
from .connection import BoardError, Connection
from .files import DRAFT, BoardFullError, Files
from .packing import using
from .report import Report


def install(connection: Connection, build: Build, changes: dict[str, str], report: Report) -> Settings:
    """Returns the board's settings, once it has been seen to run the build and has been started again."""
    settings = _switch(connection, build, changes, report)
    fault = start.find_fault(connection)
    if fault and fault.in_boot and start.BOOT[1:] in (files := Files(connection)).names():  # not a frozen one
        report.say(f"The board's {fault.cause}. It is set aside there as {files.back_up(start.BOOT)}.")
        files.remove(start.BOOT)
        connection.take_over()
        fault = start.find_fault(connection)
    if fault:
        raise UserError(f"Ringleader was copied to the board but doesn't run: {fault.cause}. {fault.fix}")
    connection.start()
    return settings


def _switch(connection: Connection, build: Build, changes: dict[str, str], report: Report) -> Settings:
    say = report.say
    files = Files(connection)
    old_settings = config.load(files, strictly=bool(changes))
    new_settings = presets.applied(old_settings, changes)
    for warning in config.warnings(old_settings, new_settings, connection.machine):
        report.warn(warning)
    old_main = files.read(MAIN)
    old_folder = folder_named_in(old_main)

    _remove_builds(files, keep={old_folder, build.folder})  # what an interrupted run left takes up room
    try:
        copied = _copy(files, build, lambda done: report.progress("Installing Ringleader", done))
        say(
            f"Copied and verified {copied / 1024:.0f} KB."
            if copied
            else "Verified: it has this build already."
        )
        _try_loading(connection, build)
        if MAIN.lstrip("/") in files.names() and not is_unedited(old_main):
            kind = "edited" if old_folder else "own"
            say(f"The board's {kind} main.py is kept there as {files.back_up(MAIN)}.")
        if changes and (done := config.update(files, old_settings, new_settings)):
            say(f"Saved {', '.join(done)}.")
        if old_folder != build.folder:
            files.remove(storage.CRASH_FILE)  # its line numbers belong to the old build
        files.replace(MAIN, build.main)
    except BoardFullError:
        _remove_builds(files, keep={old_folder})
        raise
    _remove_builds(files, keep={build.folder})
    return new_settings


def _copy(files: Files, build: Build, progress: Callable[[float], None]) -> int:
    """Make the build's folder exactly right. Returns how many bytes that took."""
    wanted = build.digests()
    present = files.digests(build.folder)
    if present == wanted:
        return 0
    for stray in present.keys() - wanted.keys():  # a stray .py would shadow its .mpy
        files.remove(stray)
    files.make_folder(build.folder)
    missing = {path: content for path, content in build.files.items() if present.get(path) != wanted[path]}
    total, done = sum(map(len, missing.values())), 0

    def written(count: int, _size: int) -> None:
        progress((done + count) / total)

    for path, content in missing.items():
        files.write(path, content, written)
        done += len(content)
    files.verify(build.folder, wanted)
    return total


def _try_loading(connection: Connection, build: Build) -> None:
    try:
        connection.run(using(build.folder, "import ringleader.rp2.loop"))
    except BoardError as error:
        raise UserError(
            f"MicroPython {connection.micropython} can't load this Ringleader ({error.cause}), so the board "
            "keeps the program that it had. Update both to their newest releases and try again."
        ) from error


def _remove_builds(files: Files, keep: set[str | None]) -> None:
    for name in files.names():
        if f"/{name}" == DRAFT or (FOLDER_NAME.fullmatch(name) and f"/{name}" not in keep):
            files.remove(f"/{name}")
