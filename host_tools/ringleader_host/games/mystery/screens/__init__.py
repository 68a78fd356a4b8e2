"""The mystery game at the table and on phones."""

from ..art.cover import cover
from .setup import MysterySetup
from .sitting import MysterySitting

__all__ = ["cover", "setup", "sitting"]

setup, sitting = MysterySetup, MysterySitting
