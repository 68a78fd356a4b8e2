"""What import-linter can't say: the core needs nothing that MicroPython lacks, and a field has one owner."""

import ast
from pathlib import Path

import grimp

import ringleader

TYPES_ONLY = {"typing", "collections", "io"}


def test_only_the_rp2_package_reaches_outside_the_core():
    graph = grimp.build_graph("ringleader", include_external_packages=True, cache_dir=None)
    for module in graph.find_descendants("ringleader"):
        outside = {name.split(".")[0] for name in graph.find_modules_directly_imported_by(module)}
        outside -= TYPES_ONLY | {"ringleader"}
        if module.startswith("ringleader.rules"):
            assert not outside, module
        elif not module.startswith("ringleader.rp2"):
            assert outside <= {"adafruit_ticks", "json", "micropython"}, module


def test_no_part_writes_another_parts_fields():
    """Settings are plain data, which their two readers fill in."""
    firmware = Path(ringleader.__file__).parent
    for path in sorted(firmware.glob("[kmrs]*/*.py")):
        if path.parent.name == "rules" or path.stem in ("settings", "settings_file"):
            continue
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                assert ast.unparse(node.value) == "self", f"{path.name}: {ast.unparse(node)}"
