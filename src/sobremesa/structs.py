"""`replace` for msgspec's structs, with its arguments checked by mypy.

msgspec declares them as `Any`. mypy does check those of `dataclasses.replace`, which takes the
same ones, so that is the function that it is shown.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace
else:
    from msgspec.structs import replace  # noqa: TID251

__all__ = ["replace"]
