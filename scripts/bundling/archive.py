"""Writing the zip, the same from any system."""

import stat
import zipfile
from pathlib import Path

_UNIX = 3  # Unzippers heed a file's permissions only if the zip says that it was made on Unix.


def write(folder: Path, destination: Path, executables: list[str]) -> None:
    """Zip a folder's files. No half-written zip is ever left under the destination's name."""
    partial = destination.with_suffix(".partial")
    try:
        with zipfile.ZipFile(partial, "w") as zipped:
            for path in sorted(each for each in folder.rglob("*") if each.is_file()):
                name = path.relative_to(folder).as_posix()
                entry = zipfile.ZipInfo.from_file(
                    path, f"{folder.name}/{name}", strict_timestamps=False
                )
                entry.create_system = _UNIX
                entry.external_attr = (
                    stat.S_IFREG | (0o755 if name in executables else 0o644)
                ) << 16
                zipped.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
        partial.replace(destination)
    finally:
        partial.unlink(missing_ok=True)
