"""The picture library, as the page searches it."""

from collections.abc import Mapping

from lokogen.languages.sounds import Place
from lokogen.pictures.library.names import Found, name_to_type, search, with_sound
from lokogen.studio.bad_request import asked_for
from lokogen.studio.state import Json
from lokogen.studio.topics import topics


def pictures_for(query: Mapping[str, str], code: str) -> list[Json]:
    """Finds the pictures that a word or a sound calls to mind, or with neither, a topic's."""
    word, topic = query.get("word", ""), query.get("topic", "")
    if word.strip() and (at := query.get("at")):
        found = with_sound(word, asked_for(at, {place.value: place for place in Place}), code)
    elif word.strip():
        found = search(word, code)
    else:
        found = [Found(id, name_to_type(id, code)) for id in asked_for(topic, topics())]
    return [{"name": match.name, "image": f"thumbnail/{match.id}"} for match in found]
