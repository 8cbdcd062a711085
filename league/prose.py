"""The Markdown of notices and rule books."""

from functools import lru_cache
from html import unescape
from typing import NamedTuple

from django.utils.html import strip_tags
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify
from markdown_it import MarkdownIt

from league.sheets.names import tidy

# Text pasted from a word processor has line breaks that are meant, and indents that are not code.
MARKDOWN = (
    MarkdownIt("commonmark", {"html": False, "breaks": True}).enable("table").disable(["image", "code"])
)


class Prose(NamedTuple):
    html: SafeString
    contents: list[tuple[str, str]]  # each main heading's anchor and words

    @property
    def words(self) -> str:
        return tidy(unescape(strip_tags(self.html)))


@lru_cache(maxsize=64)
def prose(text: str, top: int = 2) -> Prose:
    """Markdown with no raw HTML. Its biggest headings come out at level `top`."""
    tokens = MARKDOWN.parse(text)
    levels = sorted({token.tag for token in tokens if token.type == "heading_open"})
    contents: dict[str, str] = {}
    for token, inside in zip(tokens, [*tokens[1:], None], strict=False):
        if token.type == "list_item_open" and token.info:
            token.attrSet("value", token.info)  # a rule keeps the number that it was given
        if token.type in ("th_open", "td_open"):
            token.attrs.pop("style", None)  # which the content security policy forbids
        if token.type == "heading_open" and token.tag == levels[0] and top == 2 and inside:
            words = "".join(part.content for part in inside.children or ())
            anchor = f"on-{slugify(words)}"
            anchor += f"-{len(contents)}" if anchor in contents else ""
            contents[anchor] = words
            token.attrSet("id", anchor)
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(6, top + levels.index(token.tag))}"
    return Prose(mark_safe(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})), list(contents.items()))
