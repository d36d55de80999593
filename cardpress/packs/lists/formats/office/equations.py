"""Word's equations as text on one line. Twin: js/lists/formats/office/equations.js."""

from xml.etree.ElementTree import Element

from cardpress.packs.dialects import pattern
from cardpress.packs.lists.formats.office.word_styles import is_on
from cardpress.packs.lists.formats.raised import off_the_line

# Becomes a space where a digit or a letter would touch. See the rewrite `word_paragraph`.
_APART = "\u2063"
_LONGEST_SETTING = 5
_ROOTS = {"3": "∛", "4": "∜", "2": "√"}


def linear(element: Element) -> str:
    """Such as 1/2, x², √2 or (a+b)/2."""
    kind = element.tag
    if kind == "t":
        return element.text or ""
    if kind in ("del", "moveFrom") or kind.endswith("Pr") or is_on([element], "rPr/vanish"):
        return ""
    texts = [(child.tag, linear(child)) for child in element]
    parts = dict(texts)
    items = [text for name, text in texts if name in ("e", "mr")]

    def part(name: str) -> str:
        return parts.get(name, "").strip(f" {_APART}")

    def sign(name: str, usual: str) -> str:
        found = element.find(f"{kind}Pr/{name}")
        return usual if found is None else found.get("val", "on")[:_LONGEST_SETTING]

    whole = "".join(text for _, text in texts)
    if element.find(f"{kind}Pr/ctrlPr/del") is not None:
        return whole
    base = part("e")
    scripts = _script(part("sub"), "subscript") + _script(part("sup"), "superscript")
    match kind:
        case "f" if sign("type", "") == "noBar":
            return f"{part('num')}, {part('den')}"
        case "f":
            return f"{_APART}{_term(part('num'))}/{_term(part('den'))}{_APART}"
        case "sSup" | "sSub" | "sSubSup":
            return (_term(base) if "/" in base or "√" in base else base) + scripts
        case "sPre":
            return _APART + scripts + base
        case "rad":
            root = _ROOTS.get(part("deg")) or _script(part("deg"), "superscript") + "√"
            return root + _term(base) + _APART
        case "d":
            return sign("begChr", "(") + sign("sepChr", "|").join(items) + sign("endChr", ")")
        case "nary":
            return f"{sign('chr', '∫')}{scripts} {base}"
        case "func":
            return f"{_APART}{part('fName')}{'' if base.startswith('(') else ' '}{base}"
        case "limLow" | "limUpp":
            return base + _script(part("lim"), "subscript" if kind == "limLow" else "superscript")
        case "acc" | "bar":
            accent = sign("chr", "\u0302" if kind == "acc" else "\u0305")
            return "".join(one + accent for one in base) if len(base) < 10 else base + accent
        case "m" | "eqArr" | "mr":
            return (", " if kind == "mr" else "; ").join(items)
        case "phant" if sign("show", "on") in ("0", "off", "false"):
            return ""
    return whole


def _term(text: str) -> str:
    return text if pattern("one_term").search(text) else f"({text})"


def _script(text: str, position: str) -> str:
    if text in ("", "°", "∘", "′", "'"):
        return text.replace("∘", "°")
    written = off_the_line(text, position)
    return written + _APART if written.endswith(text) else written
