"""Writes schemas/ from the declarations that the readers use."""

import json
from pathlib import Path

from cardpress.packs.declare.settings import pack_schema
from cardpress.packs.declare.typescript import pack_types
from cardpress.printing.themes.theme import theme_schema

FOLDER = Path(__file__).parent.parent / "schemas"

if __name__ == "__main__":
    (FOLDER / "pack.d.ts").write_text(pack_types(), encoding="utf-8")
    for name, schema in (("pack", pack_schema()), ("theme", theme_schema())):
        path = FOLDER / f"{name}.json"
        path.write_text(json.dumps(schema, indent=2) + "\n", encoding="utf-8")
