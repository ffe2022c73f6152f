"""Every relative link in the README, the changelog and the manual leads to a file and a heading."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import mistune
import pytest
from bs4 import BeautifulSoup

ROOT = Path(__file__).resolve().parents[4]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def rendered(page):
    return BeautifulSoup(mistune.html(page.read_text("utf-8")), "html.parser")


def anchors(page):
    """The ids that GitHub gives to the headings of a page."""
    headings = rendered(page).select("h1, h2, h3, h4, h5, h6")
    return {re.sub(r"[^\w -]", "", h.get_text().lower()).replace(" ", "-") for h in headings}


def relative_links(page):
    """Yields the file and the anchor of each link and image that stays in the project."""
    for tag in rendered(page).select("a[href], img[src]"):
        url = urlsplit(tag.get("href") or tag["src"])
        if not url.scheme:
            file = page.parent / unquote(url.path) if url.path else page
            yield file.resolve(), unquote(url.fragment)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_resolve(page):
    broken = [
        f"{file}#{anchor}"
        for file, anchor in relative_links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    readme = ROOT / "README.md"
    assert set(PAGES) - {file for file, _ in relative_links(readme)} == {readme}
