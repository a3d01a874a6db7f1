"""The objects that a PDF is made of."""

import io
from collections.abc import Mapping

import pydyf


class PdfFile:
    """A value is a number, PDF's own spelling of one, or a list or dict of such."""

    def __init__(self) -> None:
        self.pdf = pydyf.PDF()

    def add(self, entries: Mapping[str, object]) -> str:
        """Gives the reference to it, as do the next two."""
        return self._added(_converted(entries))

    def add_stream(
        self, data: bytes, entries: Mapping[str, object] = {}, packing: str = "/FlateDecode"
    ) -> str:
        return self._added(pydyf.Stream([data], _converted({**entries, "Filter": packing})))

    def add_page(self, entries: Mapping[str, object]) -> str:
        page = _converted({"Type": "/Page", "Parent": self.pdf.pages.reference, **entries})
        self.pdf.add_page(page)
        return f"{page.number} 0 R"

    def fill_in(self, reference: str, entries: Mapping[str, object]) -> None:
        """For what others must refer to before it is known."""
        self.pdf.objects[int(reference.split()[0])].update(_converted(entries))

    def _added(self, thing: pydyf.Object) -> str:
        self.pdf.add_object(thing)
        return f"{thing.number} 0 R"

    def finished(self, catalog: Mapping[str, object], info: Mapping[str, object]) -> bytes:
        self.pdf.catalog.update(_converted(catalog))
        self.pdf.info.update(info)
        self.pdf.write(file := io.BytesIO())
        return file.getvalue()


def _converted(value: object) -> pydyf.Object:
    if isinstance(value, dict):
        return pydyf.Dictionary({key: _converted(each) for key, each in value.items()})
    return pydyf.Array(map(_converted, value)) if isinstance(value, list) else value


def pdf_text(text: str) -> str:
    """In any script, and with nothing to escape."""
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"
