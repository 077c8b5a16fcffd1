import pytest

from tests.library.kit import Library


@pytest.fixture
def library(http, server):
    return Library(http, server)
