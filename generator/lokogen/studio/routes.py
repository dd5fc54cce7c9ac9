"""Each of the page's requests is handed to what does the work."""

from collections.abc import Callable
from urllib.parse import quote

from starlette.responses import Response
from starlette.routing import Route

from lokogen.authoring.file_names import caption_from
from lokogen.deck import limits
from lokogen.files.saving import save_all
from lokogen.languages.language import Language, language_codes
from lokogen.languages.problems import DeckError
from lokogen.outputs.building import fulfil
from lokogen.outputs.calibration import calibration_pdf
from lokogen.outputs.play.assembling import play_page
from lokogen.pictures.preview import pages_in
from lokogen.studio import gallery, orders, views
from lokogen.studio.bad_request import BadRequest, asked_for
from lokogen.studio.choices import choices
from lokogen.studio.downloads import Downloads
from lokogen.studio.endpoints import Call
from lokogen.studio.own_themes import shipped_theme_image, theme_image
from lokogen.studio.pasted_list import reading_of, started_from
from lokogen.studio.picture_search import pictures_for
from lokogen.studio.previews import media_type, thumbnail
from lokogen.studio.problem_notes import problem_note
from lokogen.studio.refusal import Refusal
from lokogen.studio.shelf import PARCEL, Shelf
from lokogen.studio.state import Json
from lokogen.studio.uploads import FONTS, PHOTOS, keep_font, keep_photo
from lokogen.studio.version_views import version_image, version_list
from lokogen.studio.workbench import Workbench

Router = Callable[..., Route]  # `endpoints.route`, with its worker given

_FOR_GOOD = {"Cache-Control": "private, max-age=31536000, immutable"}
# The game brings its own policy. This adds that only the studio may frame it, with no origin.
_IN_A_SANDBOX = {"Content-Security-Policy": "sandbox allow-scripts; frame-ancestors 'self'"}


def deck_routes(shelf: Shelf, spoken: Language, work: Router, aside: Router) -> list[Route]:
    """`work` makes a route that needs a deck, and `aside` one that need not wait for those."""
    downloads = Downloads()

    def bench(call: Call) -> Workbench:
        return shelf.bench(call.query.get("deck"))

    def home(call: Call) -> Json:
        return {
            "own": gallery.own_cards(list(shelf.decks().values())),
            "folder": str(shelf.folder.resolve()),
        }

    def begin(call: Call) -> Json:
        name, warnings = shelf.begin(call.json())
        return {"name": name, "problems": [problem_note(p, call.language) for p in warnings]}

    def reading(call: Call) -> Json:
        return reading_of(started_from(call.json(), shelf.folder / "words.yaml"), call.language)

    def photo(call: Call) -> Json:
        batch = call.query.get("batch")
        folder = shelf.batch(batch) if batch else shelf.folder / PHOTOS
        file = keep_photo(call.body, asked_for("name", call.query), folder)
        tile = {"picture": f"{PHOTOS}/{file.name}", "caption": caption_from(file.stem)}
        return {**tile, "pages": pages_in(file)}

    def font(call: Call) -> Json:
        file = keep_font(call.body, asked_for("name", call.query), shelf.folder / FONTS)
        return {"font": f"{FONTS}/{file.name}"}

    def parcel(call: Call) -> None:
        save_all({shelf.batch(asked_for("batch", call.query)) / PARCEL: call.body})

    def state(call: Call) -> Json | None:
        return bench(call).state(call.language, call.query.get("since"), call.query.get("tab", ""))

    def download(call: Call) -> Response:
        name, data = downloads.file(call.name)
        saved_as = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
        kind = "application/pdf" if name.endswith(".pdf") else "application/octet-stream"
        return Response(data, media_type=kind, headers=saved_as)

    def game(call: Call) -> Response:
        own = bench(call)
        page = play_page(own.checked().passed().art, inputs=own.inputs)
        return Response(page, media_type="text/html", headers=_IN_A_SANDBOX)

    def made(call: Call) -> Json:
        asked, own = call.json(), bench(call)
        if asked.get("kind") == "calibrate":
            sheet = calibration_pdf(own.draft()[0].settings.paper, call.language, for_studio=True)
            return downloads.links({"calibrate.pdf": sheet}, "calibrate", "", shelf.folder)
        batch = fulfil(orders.order_for(own, asked), own.inputs)
        return downloads.offer(batch, asked["kind"], call.language)

    def image(path: str, draw: Callable[[Call], bytes], *, is_lasting: bool = True) -> Route:
        def answer(call: Call) -> Response:
            kind = media_type(call.name) if path == "image" else "image/jpeg"
            return Response(draw(call), media_type=kind, headers=_FOR_GOOD if is_lasting else {})

        return work(f"/{path}/{{name}}", answer)

    small = limits.DECK_BYTES
    return [
        work("/state", state),
        work("/change", lambda call: _changed(bench(call), call), small),
        work("/choices", lambda _: {**choices(spoken), "first": shelf.first}),
        work("/words/{name}", lambda call: Language(_code(call.name)).find("studio")),
        work("/home", home),
        work("/shipped/{name}", lambda call: gallery.shipped_cards(_code(call.name))),
        work("/begin", begin, small),
        work("/reading", reading, small),
        work("/pictures", lambda c: pictures_for(c.query, _code(c.query.get("language")))),
        work("/view/backs", lambda call: orders.backs(bench(call), call.language)),
        work("/view/sets", lambda call: orders.sets_made(bench(call))),
        work("/view/versions", lambda call: version_list(bench(call))),
        work("/view/{name}", lambda call: views.view(bench(call), call.name)),
        work("/play", game),
        work("/make", made, small),
        work("/download/{name}", download),
        image("image", lambda c: shelf.previews.image(c.name, small="size" in c.query)),
        image("thumbnail", lambda call: thumbnail(call.name)),
        image("theme", lambda call: shipped_theme_image(call.name)),
        image("own-theme", lambda call: theme_image(call.name, shelf.folder)),
        image("game", lambda c: views.game_image(c.name, _code(c.query.get("language")))),
        image("start", lambda call: gallery.start_image(call.name)),
        image("cover", lambda call: gallery.own_cover(asked_for(call.name, shelf.decks()))),
        image("sample", lambda c: gallery.shipped_cover(c.name, _code(c.query.get("language")))),
        image(
            "photo",
            lambda call: views.photo(bench(call), call.name, call.query.get("turn", "0")),
            is_lasting=False,
        ),
        image("version", lambda c: version_image(bench(c).versions, c.name), is_lasting=False),
        aside("/upload/photo", photo, limits.PICTURE_BYTES),
        aside("/upload/font", font, limits.FONT_BYTES),
        aside("/upload/zip", parcel, limits.PARCEL_BYTES),
        aside("/alive", lambda _: True),
    ]


def _code(asked: str | None) -> str:
    return asked_for(asked, {code: code for code in language_codes()})


def _changed(bench: Workbench, call: Call) -> Json:
    """The answer always has the state, since a refusal may be about what the page lacks."""
    asked, answer = call.json(), dict[str, object]()
    change, seen, tab = asked.get("change"), asked.get("seen"), str(asked.get("tab", ""))
    if not isinstance(change, dict) or not isinstance(seen, int):
        raise BadRequest("a change needs the revision that it was made to")
    try:
        answer["ids"] = bench.change(change, seen, asked.get("gesture"), tab)
    except Refusal as refusal:
        answer["refused"] = {"reason": refusal.reason, "values": refusal.values}
    except DeckError as error:
        answer["refused"] = {"problems": [problem_note(p, call.language) for p in error.problems]}
    state, images = bench.previews.enclosing(
        lambda: bench.state(call.language, None, tab), small="size" in call.query
    )
    return {**answer, "state": state, "images": images}
