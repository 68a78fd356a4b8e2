"""The pygame kit behind the simulator's windows.

Scenes are laid out on a stage of 1200 × 800 units (`STAGE`), which is scaled to the window and drawn
at the window's own resolution. Rectangles, text sizes and mouse positions are all in stage units.
"""

from . import theme
from .app import App
from .canvas import Canvas
from .layout import STAGE, Point, Rect, column, grid, row
from .scene import Dialog, Scene
from .widgets import Button, Choice, Label, Stepper, Widget
from .window import has_screen
