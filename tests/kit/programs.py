"""What the tests need to run programs that are not ours."""

import os
import shutil
import socket

import pytest

from scripts.programs import FOR_SLOW_TESTS


def program(name):
    """Find a program. Without it the test is skipped, except in CI, where it fails."""
    known = next((each for each in FOR_SLOW_TESTS if name in each.commands), None)
    if found := known.find() if known else shutil.which(name):
        return str(found)
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return give_up(f"{name} is not installed")


def is_root():
    return hasattr(os, "geteuid") and os.geteuid() == 0


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def has_ipv6():
    """Whether loopback has an IPv6 address, which it lacks in many containers."""
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True
