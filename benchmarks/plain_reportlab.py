"""The plain card of plain.typ, straight on reportlab's canvas, with no checks."""

import csv
import math
from functools import cache

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas


@cache
def width(word: str) -> float:
    return float(stringWidth(word + " ", "Regular", 9.5))


def main() -> None:
    rl_config.useA85 = 0
    for style in ("Regular", "Bold"):
        registerFont(TTFont(style, f"FiraSans-{style}.ttf"))
    canvas = Canvas("reportlab.pdf")
    canvas.beginForm("frame")
    canvas.rect(0, 0, 63.5 * mm, 88.9 * mm)
    canvas.setFillColor("purple")
    canvas.rect(0, 72.9 * mm, 63.5 * mm, 16 * mm, stroke=0, fill=1)
    star = canvas.beginPath()
    for corner in range(10):
        radius, angle = (5 if corner % 2 else 12) * mm, corner * math.pi / 5
        (star.lineTo if corner else star.moveTo)(
            32 * mm + radius * math.sin(angle), 55 * mm + radius * math.cos(angle)
        )
    canvas.drawPath(star, stroke=0, fill=1)
    canvas.endForm()
    with open("deck.csv", newline="") as file:
        for number, (title, story, *_) in enumerate(list(csv.reader(file))[1:]):
            canvas.saveState()
            canvas.translate((9.75 + number % 3 * 63.5) * mm, (193 - number % 9 // 3 * 88.9) * mm)
            canvas.doForm("frame")
            text, line, used = canvas.beginText(5 * mm, 34 * mm), "", 0.0
            text.setFont("Regular", 9.5)
            for word in story.split():
                if used + width(word) > 53.5 * mm:
                    text.textLine(line)
                    line, used = "", 0
                line, used = f"{line}{word} ", used + width(word)
            text.textLine(line)
            canvas.drawText(text)
            canvas.setFont("Bold", 16)
            canvas.setFillColor("white")
            canvas.drawCentredString(31.75 * mm, 79 * mm, title)
            canvas.restoreState()
            if number % 9 == 8:
                canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    main()
