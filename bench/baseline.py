"""The baseline: bare 75-ball cards with ReportLab, two to a page, shuffled independently."""

import random
import sys

from reportlab.lib.pagesizes import landscape, letter
from reportlab.pdfgen.canvas import Canvas

CELL = 68


def main(cards: int, output: str) -> None:
    shuffler = random.Random(1)
    canvas = Canvas(output, pagesize=landscape(letter))
    for card in range(cards):
        left = 28 + card % 2 * 396
        canvas.grid([left + CELL * n for n in range(6)], [100 + CELL * n for n in range(6)])
        canvas.setFont("Helvetica-Bold", 22)
        canvas.drawString(left, 70, f"Card {card + 1}")
        for column, letter_above in enumerate("BINGO"):
            numbers = shuffler.sample(range(15 * column + 1, 15 * column + 16), 5)
            for row, text in enumerate([*numbers, letter_above]):
                shown = "FREE" if (row, column) == (2, 2) else str(text)
                canvas.drawCentredString(left + CELL * (column + 0.5), 126 + CELL * row, shown)
        if card % 2:
            canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])
