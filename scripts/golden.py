"""Adds a line to tests/game/golden.json for each new built-in pack. It never changes a line."""

import hashlib
import json
from pathlib import Path

from cardpress.game import Batch, deal, plan
from cardpress.game.dealers import dealer_for
from cardpress.packs import Pack, load_pack
from cardpress.packs.auto_pattern import is_auto

ROOT = Path(__file__).parent.parent
GOLDEN_FILE = ROOT / "tests/game/golden.json"
BUILT_IN_PACKS = ROOT / "content/packs"


def summary(pack: Pack) -> str:
    """The code of each of the pack's batches, with a digest of its cards and games."""

    def digest(batch: Batch) -> str:
        games = [game.calls for game in plan(batch)]
        return hashlib.sha256(json.dumps([batch.cards, games]).encode()).hexdigest()[:12]

    batches = [deal(pack, "2026-autumn")]
    if pack.caller and dealer_for(pack).everyone_wins:
        batches.append(deal(pack, "2026-autumn", everyone_wins=True))
    return " ".join(f"{batch.code}:{digest(batch)}" for batch in batches)


def pinned_pack(path: Path) -> Pack:
    """An `auto` pack is pinned for a line. tests/game/test_even_games.py pins `auto` games."""
    pack = load_pack(path)
    return load_pack(path, overrides={"pattern": "line"}) if is_auto(pack) else pack


def unpinned(golden_file: Path, packs: Path) -> list[Path]:
    pinned = json.loads(golden_file.read_bytes())
    return [path for path in sorted(packs.glob("*.yaml")) if path.stem not in pinned]


def pin_new_packs(golden_file: Path, packs: Path) -> list[str]:
    new = {path.stem: summary(pinned_pack(path)) for path in unpinned(golden_file, packs)}
    opening, rest = golden_file.read_text(encoding="utf-8").split("\n", 1)
    # At the top, since a line added at the end would put a comma on the one before it.
    lines = [f" {json.dumps(name)}: {json.dumps(line)}," for name, line in new.items()]
    golden_file.write_text("\n".join([opening, *lines, rest]), encoding="utf-8", newline="\n")
    return list(new)


if __name__ == "__main__":
    added = pin_new_packs(GOLDEN_FILE, BUILT_IN_PACKS)
    print(f"Added {', '.join(added)}." if added else "Every built-in pack is pinned already.")
