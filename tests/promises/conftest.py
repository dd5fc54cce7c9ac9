import pytest


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """The releases were recorded in English, whatever this machine speaks."""
    monkeypatch.setenv("LOKOGEN_LANGUAGE", "en")
