"""The objects that a PDF is made of."""

import io
from collections.abc import Mapping

import pydyf


class _Stream(pydyf.Object):  # type: ignore[misc]
    """pydyf's own would spell its entries more slowly, and a deck has hundreds."""

    def __init__(self, entries: Mapping[str, object], content: bytes) -> None:
        super().__init__()
        self.head, self.content = _spelt({**entries, "Length": len(content)}), content

    @property
    def data(self) -> bytes:
        return b"%b\nstream\n%b\nendstream" % (self.head.encode(), self.content)


class PdfFile:
    """A value is a number, PDF's own spelling of one, or a list or dict of such."""

    def __init__(self) -> None:
        self.pdf = pydyf.PDF()

    def add(self, entries: Mapping[str, object]) -> str:
        """Gives the reference to it, as do the next two."""
        return self._added(_dictionary(entries))

    def add_stream(
        self, content: bytes, entries: Mapping[str, object] = {}, packing: str = "/FlateDecode"
    ) -> str:
        return self._added(_Stream({**entries, "Filter": packing}, content))

    def add_page(self, entries: Mapping[str, object]) -> str:
        page = _dictionary({"Type": "/Page", "Parent": f"{self.pdf.pages.number} 0 R", **entries})
        self.pdf.add_page(page)
        return f"{page.number} 0 R"

    def fill_in(self, reference: str, entries: Mapping[str, object]) -> None:
        """For what others must refer to before it is known."""
        self.pdf.objects[int(reference.split()[0])].update(_dictionary(entries))

    def _added(self, thing: pydyf.Object) -> str:
        self.pdf.add_object(thing)
        return f"{thing.number} 0 R"

    def finished(self, catalog: Mapping[str, object], info: Mapping[str, object]) -> bytes:
        self.pdf.catalog.update(_dictionary(catalog))
        self.pdf.info.update(info)
        self.pdf.write(file := io.BytesIO())
        return file.getvalue()


def _dictionary(entries: Mapping[str, object]) -> pydyf.Dictionary:
    return pydyf.Dictionary({key: _spelt(value) for key, value in entries.items()})


def _spelt(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        return f"<<{' '.join([f'/{key} {_spelt(each)}' for key, each in value.items()])}>>"
    if isinstance(value, list):
        return f"[{' '.join(map(_spelt, value))}]"
    return f"{value:.3f}" if isinstance(value, float) else str(value)


def pdf_text(text: str) -> str:
    """In any script, and with nothing to escape."""
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"
