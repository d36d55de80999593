"""Reading and validating packs."""

from cardpress.packs.contents import Item
from cardpress.packs.load import load_pack, load_packs
from cardpress.packs.model import Course, Pack

__all__ = ["Course", "Item", "Pack", "load_pack", "load_packs"]
