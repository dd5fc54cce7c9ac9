"""Today's CSS, with its variables and colours, as the plain properties that resvg knows."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from xml.etree.ElementTree import Element, fromstring, tostring

import cssselect2
import tinycss2
from tinycss2.ast import Declaration, Node

from lokogen.pictures.svg.css_colours import FUNCTIONS, between_commas, plain_colour

_NEWER_NAMES = ("rebeccapurple", "canvas", "canvastext")
_PAINTS = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"}
_TRUE_OF_PAPER = {"all", "screen", "print", "(prefers-color-scheme:light)"}

Variables = Mapping[str, Sequence[Node]]


class _Unset(Exception):
    """A variable has no value, so the property is as if it had never been set."""


def with_plain_css(svg: str) -> tuple[str, list[str]]:
    """The drawing with its style sheets worked into each element, and the colours left unknown."""
    root = fromstring(svg)
    cascade = _Cascade(root)
    cascade.apply(cssselect2.ElementWrapper.from_xml_root(root), {}, "black")
    for parent in root.iter():
        parent[:] = [child for child in parent if child.tag != "style"]
    return tostring(root, encoding="unicode"), cascade.unknown


class _Cascade:
    def __init__(self, root: Element) -> None:
        self.unknown: list[str] = []
        self._matcher = cssselect2.Matcher()
        for sheet in root.iter("style"):
            for rule in _rules(sheet.text or ""):
                with suppress(cssselect2.SelectorError):  # a browser passes over the rule too
                    for selector in cssselect2.compile_selector_list(rule.prelude):
                        self._matcher.add_selector(selector, _declarations(rule.content))

    def apply(self, wrapper: cssselect2.ElementWrapper, inherited: Variables, colour: str) -> None:
        element = wrapper.etree_element
        declared = self._declared(wrapper)
        own = {name: value for name, value in declared if name.startswith("--")}
        variables = dict(inherited) if own else inherited
        for name, value in own.items():
            with suppress(_Unset):
                filled = _filled(value, {**inherited, **own}, (name,))
                variables = {**variables, name: filled}
        style: dict[str, str] = {}
        unknown = {}
        for name, value in sorted(declared, key=lambda pair: pair[0] != "color"):
            if name in own:
                continue
            try:
                tokens = _filled(value, variables)
                style[name] = _plain(name, tokens, style.get("color", colour)).strip()
            except _Unset:
                style.pop(name, None)
                element.attrib.pop(name, None)
            except ValueError:  # an earlier value stays, as in a browser that lacks this one
                unknown[name] = tinycss2.serialize(value).strip()
        self.unknown += [text for name, text in unknown.items() if name not in style]
        element.attrib.update({name: style[name] for name in element.attrib.keys() & style.keys()})
        if style:
            element.set("style", ";".join(f"{name}:{value}" for name, value in style.items()))
        for child in wrapper.iter_children():
            self.apply(child, variables, style.get("color", colour))

    def _declared(self, wrapper: cssselect2.ElementWrapper) -> list[tuple[str, Sequence[Node]]]:
        """Lists an element's declarations, weakest first, and takes its `style` off it."""
        element = wrapper.etree_element
        rules = [
            each for *_, pseudo, all in self._matcher.match(wrapper) if not pseudo for each in all
        ]
        rules += _declarations(element.attrib.pop("style", ""))
        attributes = [
            (name, tinycss2.parse_component_value_list(value))
            for name, value in element.attrib.items()
            if name in _PAINTS or "var(" in value
        ]
        return attributes + [
            (each.name if each.name.startswith("--") else each.lower_name, each.value)
            for each in sorted(rules, key=lambda each: each.important)
        ]


def _rules(sheet: str | list[Node]) -> Iterator[Node]:
    for rule in tinycss2.parse_stylesheet(sheet):
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content:
            conditions = {
                tinycss2.serialize(p).replace(" ", "") for p in between_commas(rule.prelude)
            }
            holds = rule.lower_at_keyword == "media" and conditions & _TRUE_OF_PAPER
            if holds or rule.lower_at_keyword == "layer":
                yield from _rules(rule.content)


def _declarations(block: str | list[Node]) -> list[Declaration]:
    return [each for each in tinycss2.parse_blocks_contents(block) if each.type == "declaration"]


def _filled(tokens: Sequence[Node], variables: Variables, open: tuple[str, ...] = ()) -> list[Node]:
    """Replaces each `var()` by its value. `open` are the variables being worked out."""
    filled = []
    for token in tokens:
        if token.type != "function":
            filled.append(token)
        elif token.lower_name != "var":
            arguments = _filled(token.arguments, variables, open)
            filled.append(type(token)(0, 0, token.name, arguments))
        else:
            name = tinycss2.serialize(between_commas(token.arguments)[0])
            if name in variables and name not in open:
                filled += _filled(variables[name], variables, (*open, name))
            elif "," in token.arguments:
                fallback = token.arguments[token.arguments.index(",") + 1 :]
                filled += _filled(fallback, variables, open)
            else:
                raise _Unset
    return filled


def _plain(name: str, tokens: Sequence[Node], current: str) -> str:
    def is_colour(token: Node) -> bool:
        if token.type == "ident":
            return name in _PAINTS and token.lower_value in _NEWER_NAMES
        return token.type == "function" and token.lower_name in FUNCTIONS

    return "".join(
        plain_colour(token, current) if is_colour(token) else tinycss2.serialize([token])
        for token in tokens
        if token.type != "comment"
    )
