"""Writes schemas/*.json from the declarations that the readers use."""

import json
from pathlib import Path

from cardpress.packs.settings import pack_schema
from cardpress.printing.themes import theme_schema

if __name__ == "__main__":
    for name, schema in (("pack", pack_schema()), ("theme", theme_schema())):
        path = Path(__file__).parent.parent / "schemas" / f"{name}.json"
        path.write_text(json.dumps(schema, indent=2) + "\n", encoding="utf-8")
