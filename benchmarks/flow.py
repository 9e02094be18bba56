"""How a rule book's time grows with its pages: uv run python benchmarks/flow.py"""

import random
import tempfile
import time
from pathlib import Path

import deck
import pypdfium2

import playpress

CHAPTERS = (50, 100, 200, 400)
LAYOUT = """
print: {mode: page}
data: {chapters: chapters.csv}
pieces:
  - size: ["{{ page.width }}", "{{ page.height }}"]
    front:
      - {text: {value: "{{ piece.page }}"}, anchor: bottom}
      - margin: [0, 0, 8, 0]
        flow:
          columns: 2
          of:
            - for: chapter in chapters
              column:
                gap: 2
                of:
                  - heading: "{{ chapter.title }}"
                  - "{{ chapter.opening }}"
                  - list: [{for: n in range(5), paragraph: "{{ n }} {{ chapter.step }}"}]
                  - table:
                      - {row: [Roll, Result], paging: header}
                      - {for: n in range(13), row: ["{{ n }}", "{{ chapter.title }} {{ n }}"]}
"""


def cost(folder: Path, chapters: int) -> tuple[int, float]:
    """Pages, and the least CPU time of three builds in this process."""
    chance, words = random.Random(1), deck.words(2000)
    rows = [",".join(" ".join(chance.choices(words, k=k)) for k in (2, 80, 16)) for _ in range(chapters)]
    (folder / "chapters.csv").write_text("\n".join(["title,opening,step", *rows]), encoding="utf-8")
    (folder / "book.yaml").write_text(LAYOUT, encoding="utf-8")
    times = []
    for _ in range(3):
        start = time.process_time()
        playpress.build(folder / "book.yaml", playpress.PrintSettings(paper="a4"), playpress.Output(folder))
        times.append(time.process_time() - start)
    with pypdfium2.PdfDocument(folder / "book.pdf") as book:
        return len(book), min(times)


if __name__ == "__main__":
    print("| Pages | CPU time | A page |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        for count in CHAPTERS:
            pages, seconds = cost(Path(scratch), count)
            print(f"| {pages} | {seconds:.2f} s | {seconds / pages * 1000:.0f} ms |")
