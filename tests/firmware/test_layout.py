"""What import-linter can't say: the core needs nothing that MicroPython lacks."""

import grimp

TYPES_ONLY = {"typing", "collections", "io"}


def test_only_the_rp2_package_reaches_outside_the_core():
    graph = grimp.build_graph("ringleader", include_external_packages=True, cache_dir=None)
    for module in graph.find_descendants("ringleader"):
        outside = {name.split(".")[0] for name in graph.find_modules_directly_imported_by(module)}
        outside -= TYPES_ONLY | {"ringleader"}
        if module.startswith("ringleader.rules"):
            assert not outside, module
        elif not module.startswith("ringleader.rp2"):
            assert outside <= {"adafruit_ticks", "json"}, module
