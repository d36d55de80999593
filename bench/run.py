"""Times whole commands against the project's targets. See docs/reference/speed.md."""

import argparse
import contextlib
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import psutil

from cardpress.packs import load_pack
from cardpress.printing.finding import find_browser

HERE = Path(__file__).resolve().parent
CARDPRESS = [sys.executable, "-m", "cardpress"]


@dataclass(frozen=True)
class Bench:
    folder: Path
    repeats: int

    def once(self, command: list[str]) -> tuple[float, str]:
        start = time.perf_counter()
        result = subprocess.run(
            command, cwd=self.folder, capture_output=True, text=True, check=True
        )
        return time.perf_counter() - start, result.stdout

    def floor(self) -> float:
        return self.once([sys.executable, str(HERE / "floor.py"), str(find_browser())])[0]

    def timed(self, command: list[str], repeats: int = 0) -> tuple[float, float]:
        """The median in seconds, and in floors measured between the same runs."""
        floors, seconds = [self.floor(), self.floor()], []
        for _ in range(repeats or self.repeats):
            seconds.append(self.once(command)[0])
            floors.append(self.floor())
        floors.append(self.floor())
        return statistics.median(seconds), statistics.median(seconds) / statistics.median(floors)

    def watched(self, command: list[str]) -> tuple[float, bool]:
        """Peak resident megabytes of all the command's processes, and whether it had children."""
        peak, children = 0, False
        with psutil.Popen(
            command, cwd=self.folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as process:
            while process.poll() is None:
                with contextlib.suppress(psutil.Error):
                    family = [process, *process.children(recursive=True)]
                    children = children or len(family) > 1
                    peak = max(peak, sum(member.memory_info().rss for member in family))
                time.sleep(0.02)
        return peak / 1e6, children

    def megabytes(self, name: str) -> float:
        return (self.folder / name).stat().st_size / 1e6

    def site_megabytes(self, name: str) -> float:
        files = (path for path in (self.folder / name).rglob("*") if path.is_file())
        return sum(path.stat().st_size for path in files) / 1e6


def row(work: str, result: str, target: str = "", met: bool | None = None) -> bool:
    verdict = "" if met is None else "met" if met else "MISSED"
    print(f"| {work} | {result} | {target} | {verdict} |", flush=True)
    return met is not False


def printing(bench: Bench) -> list[bool]:
    def command(cards: int) -> list[str]:
        options = ["--per-page", "2", "--no-host", "-o", "ours.pdf", "--cards", str(cards)]
        return [*CARDPRESS, "print", "classic-75", *options]

    seconds, floors = bench.timed(command(36))
    results = [
        row("`print`, 36 cards", f"{seconds:.2f} s, {floors:.1f} floors", "2 floors", floors <= 2)
    ]
    thousand, floors = bench.timed(command(1000))
    size = bench.megabytes("ours.pdf")
    result = f"{thousand:.2f} s, {floors:.1f} floors, {size:.2f} MB"
    results.append(
        row("`print`, 1,000 cards", result, "4.5 floors, 1 MB", floors <= 4.5 and size <= 1)
    )
    seconds, _ = bench.timed(command(10_000), 3)
    memory, _ = bench.watched(command(10_000))
    result = f"{seconds:.1f} s, {seconds / thousand:.1f} times the 1,000, {memory:.0f} MB of memory"
    met = seconds <= 10 * thousand and memory < 1000
    results.append(row("`print`, 10,000 cards", result, "10 times, 1 GB", met))
    seconds, floors = bench.timed([word for word in command(10_000) if word != "--no-host"], 3)
    result = f"{seconds:.1f} s, {floors:.1f} floors"
    results.append(row("`print`, 10,000 cards with their kit", result, "8 floors", floors <= 8))
    seconds, floors = bench.timed([*CARDPRESS, "deal", "classic-75"])
    result = f"{seconds:.2f} s, {floors:.2f} floors"
    results.append(row("`deal`, 36 cards with games", result, "0.5 floors", floors <= 0.5))
    for name, arguments in (
        ("`deal`, 100 cards with long games", "deal vocabulary --cards 100"),
        ("`odds`", "odds classic-75"),
    ):
        seconds, _ = bench.timed([*CARDPRESS, *arguments.split()])
        results.append(row(name, f"{seconds:.2f} s", "1 s", seconds <= 1))
    seconds, _ = bench.timed([*CARDPRESS, "deal", "classic-75", "--cards", "1000", "--places", "3"])
    work = "`deal`, ten games for 1,000 cards with three places"
    results.append(row(work, f"{seconds:.2f} s", "3 s", seconds <= 3))
    for cards in (36, 1000, 10_000):
        seconds, floors = bench.timed(
            [sys.executable, str(HERE / "baseline.py"), str(cards), "bare.pdf"], 3
        )
        result = f"{seconds:.2f} s, {floors:.1f} floors, {bench.megabytes('bare.pdf'):.2f} MB"
        row(f"ReportLab baseline, {cards:,} cards", result)
    return results


def downloading(bench: Bench) -> list[bool]:
    bench.once([*CARDPRESS, "build", "vocabulary", "--no-pdf", "--out", "maker"])
    results = []
    for work, cards, kit in (
        ("36 cards with their kit", 36, "kit"),
        ("1,000 cards", 1000, "no-kit"),
    ):
        command = [sys.executable, str(HERE / "download.py"), "maker", str(cards), kit, "made.pdf"]
        runs = [(float(bench.once(command)[1]), bench.floor()) for _ in range(bench.repeats)]
        seconds, floor = (statistics.median(times) for times in zip(*runs, strict=True))
        floors, size = seconds / floor, bench.megabytes("made.pdf")
        result = f"{seconds:.2f} s, {floors:.1f} floors, {size:.2f} MB"
        met = floors <= 8 and size <= 4
        results.append(row(f"Download PDF, {work}", result, "8 floors, 4 MB", met))
    return results


def decks(bench: Bench) -> list[bool]:
    results = []
    for arguments in (
        "animals --as flashcards",
        "animals --as pairs",
        "animals --as loop --cards 30",
        "fry-first-hundred --as match",
        "animals --as match",
    ):
        seconds, floors = bench.timed([*CARDPRESS, "print", *arguments.split(), "-o", "deck.pdf"])
        size = bench.megabytes("deck.pdf") + bench.megabytes("deck-host.pdf")
        result = f"{seconds:.2f} s, {floors:.1f} floors, {size:.2f} MB"
        met = floors <= 3 and size < 3
        results.append(row(f"`print {arguments}`", result, "3 floors, 3 MB", met))
    words = "because friend school people again could little water where every house beautiful"
    (bench.folder / "week.txt").write_text(words.replace(" ", "\n"), encoding="utf-8")
    week = ["week.txt", "--as", "bundle", "--players", "26", "-o", "week.pdf"]
    seconds, floors = bench.timed([*CARDPRESS, "print", *week])
    size = bench.megabytes("week.pdf")
    result = f"{seconds:.2f} s, {floors:.1f} floors, {size:.2f} MB"
    met = floors <= 4 and size < 3
    return [*results, row("a bundle: 12 words, 26 children", result, "4 floors, 3 MB", met)]


def languages(bench: Bench, cold: float, size: float) -> bool:
    """Times the pages alone, with and without the other languages, on top of the built PDFs."""
    config = bench.folder / "content/site.yaml"
    written = config.read_text(encoding="utf-8")
    config.write_text(re.sub("(?m)^languages:.*", "", written), encoding="utf-8")
    bench.once([*CARDPRESS, "build"])
    config.write_text(re.sub("(?m)^languages:.*", "tagline: Again", written), encoding="utf-8")
    alone, size_alone = bench.once([*CARDPRESS, "build"])[0], bench.site_megabytes("output")
    config.write_text(written, encoding="utf-8")
    added = bench.once([*CARDPRESS, "build"])[0] - alone
    time_share, size_share = added / (cold - added), size / size_alone - 1
    result = f"{time_share:.0%} more time, {size_share:.0%} more size"
    return row("Three more languages", result, "15% each", max(time_share, size_share) <= 0.15)


def building(bench: Bench) -> list[bool]:
    shutil.copytree(HERE.parent / "content", bench.folder / "content")
    packs = len(list(bench.folder.glob("content/packs/*.yaml")))
    build = [*CARDPRESS, "build"]
    seconds, floors = bench.timed(build, 1)
    size, cold = bench.site_megabytes("output"), seconds
    result = f"{seconds:.0f} s, {floors:.0f} floors"
    results = [
        row(f"`build`, cold, {packs} packs", result, "300 floors", floors <= 300),
        row("The built site", f"{size:.0f} MB", "250 MB", size <= 250),
    ]
    results.append(languages(bench, cold, size))
    seconds, floors = bench.timed(build)
    _, browser = bench.watched(build)
    result = f"{seconds:.2f} s, {floors:.1f} floors, {'a' if browser else 'no'} browser"
    met = floors <= 3 and not browser
    results.append(row("`build`, nothing changed", result, "3 floors, no browser", met))
    with (bench.folder / "content/packs/vocabulary.yaml").open("a", encoding="utf-8") as pack:
        pack.write("series: edited\n")
    seconds, said = bench.once(build)
    printed = int(re.findall(r"(\d+) made anew", said)[0])
    result = f"{seconds:.1f} s, {printed} printed"
    results.append(row("`build`, one pack edited", result, "only that pack", printed == 1))

    # Python finds a package in the current folder first, so this copy is the one that runs.
    for name in ("cardpress", "themes"):
        shutil.copytree(HERE.parent / name, bench.folder / name)
    bench.once(build)
    with (bench.folder / "cardpress/site/css/site.css").open("a", encoding="utf-8") as sheet:
        sheet.write("main { color: black }\n")
    seconds, floors = bench.timed(build, 1)
    result = f"{seconds:.1f} s, {floors:.1f} floors"
    results.append(row("`build`, the site's CSS edited", result, "5 floors", floors <= 5))

    paths = sorted(bench.folder.glob("content/packs/*.yaml"))
    some = [path.stem for path in paths if load_pack(path).downloads == "main"][::3]
    seconds, floors = bench.timed([*build, *some, "--out", "some"], 1)
    work, each = f"`build`, cold, {len(some)} `downloads: main` packs", floors / len(some)
    results.append(row(work, f"{each:.2f} floors a pack", "1.3 floors a pack", each <= 1.3))
    return results


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--only", choices=("print", "decks", "download", "build"))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options.repeats)
        print("| Work | Result | Target | |\n|---|---|---|---|")
        row("One floor", f"{statistics.median(bench.floor() for _ in range(7)):.2f} s")
        parts = {"print": printing, "decks": decks, "download": downloading, "build": building}
        results = [
            met for name in parts if options.only in (None, name) for met in parts[name](bench)
        ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
