"""The sketch game at the table and on phones."""

from .cover import cover
from .setup import SketchSetup
from .sitting import SketchSitting

__all__ = ["cover", "setup", "sitting"]

setup, sitting = SketchSetup, SketchSitting
