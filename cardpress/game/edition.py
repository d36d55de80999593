"""An edition: all that decides one game's cards, besides the seed. Twin: js/edition.js."""

from typing import NamedTuple

from cardpress.game.chance import batch_code


class Edition(NamedTuple):
    """Equal editions deal equal cards. People laminate them: never change what one holds."""

    # What the game asks for, such as its grid.
    setup: tuple[str, ...]
    # What each of its items deals as, in order.
    keys: tuple[str, ...]

    def fingerprint(self, seed: str) -> str:
        """The text that starts the random source."""
        return "\n".join([seed, *self.setup, *self.keys])

    def code(self, seed: str) -> str:
        """What the cards say at their foot."""
        return batch_code(self.fingerprint(seed))
