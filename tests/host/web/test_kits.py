"""The kits that the page offers."""

from ringleader_host.commands.print import usual_kits
from ringleader_host.web import rules
from tests.host.paper.pdfs import Pdf


def test_each_link_leads_to_a_pdf_of_the_size_and_paper_that_it_states(standard_kit):
    kits = usual_kits()
    files, linked = rules.pdfs(kits), []
    for offer in (offer for game in rules.texts(kits).values() for offer in game["kits"]):
        for paper, path in offer["pdfs"].items():
            pages = Pdf(files[path]).pages
            assert offer["about"].startswith(f"{len(pages) // 2} sheets")
            assert round(pages[0].width) == {"A4": 210, "Letter": 216}[paper]
            linked.append(path)
    assert (linked, len(linked)) == (sorted(files, key=linked.index), 6)
    assert files["kits/sketch-small-a4.pdf"] == standard_kit("sketch", "--small").content


def test_the_pages_rules_send_nobody_to_the_page():
    assert "ringleader web" not in str(rules.texts({}))
