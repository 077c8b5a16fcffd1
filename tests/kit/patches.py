"""Applying the server's patches, as `docs/protocol.md` tells a program to."""


def patched(held, patch):
    """What a patch makes of a value, which is itself left as it is."""
    if not isinstance(patch, dict):
        return patch
    if "$splice" in patch:
        start, count, *items = patch["$splice"]
        return [*held[:start], *items, *held[start + count :]]
    if "$items" in patch:
        changes = patch["$items"]
        return [
            patched(item, changes[str(n)]) if str(n) in changes else item
            for n, item in enumerate(held)
        ]
    if not isinstance(held, dict):
        return patch
    result = held | {name: patched(held.get(name), change) for name, change in patch.items()}
    for name in result.pop("$drop", ()):
        del result[name]
    return result
