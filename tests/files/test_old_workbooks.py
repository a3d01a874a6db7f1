"""Excel's old binary workbooks."""

import base64
import zlib

import pytest

from pnp.files.table import Merge
from pnp.files.workbook import read_workbook
from pnp.findings import FileError
from tests.helpers import texts, write

# Written by xlwt: a deck of one card, and a hidden sheet with a merge, a truth value and a date.
PACKED = (
    "eNrtWE1oE1EQ/t7LpklL0yaxEVpLCQWr1vYgoojQpirai5bqRRFB02SxpU1SN+mhejBaexQET4qXQj14qXrxB7XoSQ9CRQ+CIKSKXjwJ"
    "CiJt1nmTXUhjhQbaQmS/5c3Omzezb/bNvJ/dN3OB3NT9pnmUoBsu5M1qVBXJBJVqu+IHtZumYu27l4rpoKJQ7aVAVrnxxPfao2Ko4j0P"
    "iXvaC6LAJyqnMIq+VFIPryP2sw9RoXzoEhrlnsQtKnVoZL+CTGNMNzC9y7pPmfaw5CrTLtLNiZOYi/S177Hy+IRs5bY6ogIP2eYDS3Yg"
    "hFcqjy9eEwVdN/YZQ9GRCmto0WoxDQppr57UDVUP4baatOOEzkSiMx4PDw7uTSRyaKCgT+OnGQZ+2LP7ediRr69cgOS/lso9/5B7KZSl"
    "8utSA7IwzwiV0pPwYbemWtw4EDXiaSXIuQsJ0pfK6OkF7CIWdskMZUZ0mmYXxBgGYKh1ID0ajelpaoulxpIZEiR046wer1G7AK8a/iWr"
    "ho/nUi3ROOqZD/CM8pO7C3e+vz0y0B85zZIs7xSF/WSzchsmLikLMq7jFsnURaWd+e1ML/NTNzHfxLSBXKd7W3/IYg5NsM4Vbm2jfnYy"
    "3kW2FPFbiZ/8dvRRy+TnyDbiZ3rnzzfMvI9MoZX2tzjZq2sCHaJD3Lyh8Dhi34W18nxk2vjXKuSVfst309o067GIGmYDTAs1e3QKNUk1"
    "l2UtlrEWbK3oM+pfsPVvWr0DlnW3DOIBD1pP0X691pGSVvqIio2UXGasC+Oh3nWWepQcG8narhLtWdJ2sbatoZVouKUXGmvQGNGIaaQX"
    "RPPLc82Hs197vnBkJT/DiiGWi6EDBw4cOHDgwMFqQlinbXW20azznDojeqz/OotU8s5vkv8Wx5CiK0MfkweRpLuB8bLyZyPcwn6WWKGN"
    "/b9Q4Tj1bmCYvjmVH8Nl5y+d8UXx+6zY0L96U6jc/vPl+LnG/f8BTYsSkA=="
)
XLS = zlib.decompress(base64.b64decode(PACKED))


def test_values_merges_and_hidden_sheets():
    cards, notes = read_workbook(XLS, "a.xls")
    assert [(each.sheet, each.hidden) for each in (cards, notes)] == [("Cards", False), ("Notes", True)]
    assert list(cards.rows[1].cells) == ["Żubr", "-2", "2"]
    assert (notes.rows[-1].number, list(notes.rows[-1].cells)) == (5, ["", "TRUE", "2026-03-01 09:05"])
    assert list(notes.extras.merges) == [Merge(3, 1, 4, 2)]


def test_a_deck_prints(run):
    run(f"cards {write('deck.xls', XLS)} -o c.pdf")
    assert texts("c.pdf")[0].count("Żubr") == 2


@pytest.mark.parametrize("kept", [8, 600, 2000])
def test_one_that_is_cut_short_is_refused(kept):
    with pytest.raises(FileError) as failure:
        read_workbook(XLS[:kept], "a.xls")
    assert "damaged" in failure.value.findings[0].message
