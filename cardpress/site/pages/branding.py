"""What makes a site its owner's: the logo, and colors drawn from site.yaml's `color`."""

import colorsys
from dataclasses import dataclass, field

from cardpress.packs.declare.colors import COLORS
from cardpress.printing.pictures import prepare_picture
from cardpress.problems import Problem, Refusal
from cardpress.project.config import SiteConfig

_RGB = tuple[float, float, float]


@dataclass(frozen=True)
class Branding:
    """The settings that every page has in its head."""

    icon: str = "icon.svg"
    # CSS variables that replace those of css/site.css.
    colors: dict[str, str] = field(default_factory=dict)
    paper: str = ""
    files: dict[str, bytes] = field(default_factory=dict, repr=False)


def load_branding(config: SiteConfig) -> Branding:
    colors = _palette(COLORS.get(config.color, config.color)) if config.color else {}
    if not config.logo:
        return Branding(colors=colors, paper=config.paper)
    try:
        data, suffix = prepare_picture(config.logo)
    except ValueError as error:
        raise Refusal(Problem(f"the site's logo {error}", config.logo)) from None
    return Branding(f"assets/logo.{suffix}", colors, config.paper, {f"assets/logo.{suffix}": data})


def _palette(color: str) -> dict[str, str]:
    """Tints for the backgrounds, and the color itself, darkened until it can be read on them."""
    digits = color[1:] if len(color) == 7 else "".join(digit * 2 for digit in color[1:])
    hue, light, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(digits)))

    def shade(lightness: float, most_saturation: float = 1) -> _RGB:
        return colorsys.hls_to_rgb(hue, lightness, min(saturation, most_saturation))

    def readable(lightness: float, behind: _RGB, contrast: float) -> float:
        while (_luminance(behind) + 0.05) / (_luminance(shade(lightness)) + 0.05) < contrast:
            lightness -= 0.005
        return lightness

    sand = shade(0.93, 0.55)
    button = readable(light, (1, 1, 1), 4.8)
    shades = {
        "cream": shade(0.975, 0.7),
        "sand": sand,
        "line": shade(0.84, 0.35),
        "red": shade(button),
        "deep-red": shade(readable(button * 0.85, sand, 5.5)),
    }
    return {
        name: "#" + bytes(round(255 * part) for part in rgb).hex() for name, rgb in shades.items()
    }


def _luminance(rgb: _RGB) -> float:
    """As WCAG defines it."""
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
