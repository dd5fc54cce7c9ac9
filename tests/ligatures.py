"""Whether a page in the browser joins letters."""

_SHOW = """([tag, features]) => {
    document.querySelector("#sample")?.remove();
    const sample = document.body.appendChild(document.createElement(tag));
    sample.id = "sample";
    sample.textContent = "fish flag";
    Object.assign(sample.style, {
        position: "fixed", top: 0, left: 0, zIndex: 9999, fontSize: "60px", background: "white",
    });
    if (features) sample.style.fontFeatureSettings = features;
    sample.getBoundingClientRect();
    return document.fonts.ready.then(() => {});
}"""


def joins_letters(page, tag, features=""):
    """Compares such an element with one whose ligatures are switched off."""

    def seen(features):
        page.evaluate(_SHOW, [tag, features])
        return page.locator("#sample").screenshot()

    return seen(features) != seen('"liga" 0')
