"""The core of Ringleader. It runs unchanged on MicroPython and CPython."""

__version__ = "1.3.0"
