"""Reading and validating packs."""

from cardpress.packs.load import load_pack
from cardpress.packs.model import Item, Pack

__all__ = ["Item", "Pack", "load_pack"]
