from collections import namedtuple

from ringleader_host.art.typography import SYSTEM_FONTS
from ringleader_host.base.text_files import read_bytes
from ringleader_host.games.sketch import phrases
from ringleader_host.games.sketch.phrases.report import Report

Read = namedtuple("Read", "cards warnings")


def read_cards(path, columns=(), font=SYSTEM_FONTS):
    report = Report(path)
    cards = phrases.read_cards(read_bytes(path, phrases.MAX_BYTES), columns, font, report)
    return Read(cards, report.warnings())
