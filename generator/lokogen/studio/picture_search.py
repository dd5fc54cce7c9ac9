"""The picture library, as the page searches it."""

from collections.abc import Mapping

from lokogen.pictures.library.names import Found, name_to_type, search, starting_with
from lokogen.studio.bad_request import asked_for
from lokogen.studio.state import Json
from lokogen.studio.topics import topics


def pictures_for(query: Mapping[str, str], code: str) -> list[Json]:
    """Finds the pictures that a word calls to mind, or with no word, those of a topic."""
    word, topic = query.get("word", ""), query.get("topic", "")
    if word.strip():
        found = starting_with(word, code) if query.get("starts") == "true" else search(word, code)
    else:
        found = [Found(id, name_to_type(id, code)) for id in asked_for(topic, topics())]
    return [{"name": match.name, "image": f"thumbnail/{match.id}"} for match in found]
