"""The library's page has no circle of imports. Biome checks that too, but skips JSDoc's."""

import re
from graphlib import TopologicalSorter

from sobremesa.web.assets import CLIENT

LIBRARY = (CLIENT / "library").resolve()


def imported_by(path):
    """The files that a file imports, for their values or for their types."""
    for name in re.findall(r'(?:from |import\()"(\.[^"]+)"', path.read_text(encoding="utf-8")):
        script = (path.parent / name).resolve()
        yield script if script.exists() else script.with_suffix(".d.ts")


def test_the_librarys_imports_make_no_circle_even_of_types():
    files = [*LIBRARY.rglob("*.js"), *LIBRARY.rglob("*.d.ts")]
    imports = {path: set(imported_by(path)) for path in files}
    assert LIBRARY / "view.d.ts" in imports[LIBRARY / "screen.js"]
    TopologicalSorter(imports).prepare()  # A circle raises CycleError, which names its files.
