import pytest

from storage.library.folder import Library


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "here")


@pytest.fixture
def other(tmp_path):
    """Another device's data folder."""
    return Library(tmp_path / "there")
