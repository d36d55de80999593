"""The rules that tie the keys for stages and rounds to the other keys."""

from collections.abc import Mapping
from typing import Any

from cardpress.packs import limits
from cardpress.packs.document import Node
from cardpress.problems import FileReport


def settle_prizes(
    values: Mapping[str, Any], given: Mapping[str, Node], file: FileReport
) -> tuple[dict[str, Any], dict[str, int]]:
    """The settings that follow from `values`, and the lines that problems with them are at."""
    settings: dict[str, Any] = {}
    lines: dict[str, int | None] = {}
    _check_stages_and_color(values, given, file)
    if values.get("stages"):
        settings["pattern"] = values["stages"][0]
        lines["pattern"] = given["stages"].line
    if rounds := values.get("rounds"):
        settings["games"] = values.get("games", 1)
        if len(rounds) > limits.ROUNDS:
            message = f'"rounds" is over the limit of {limits.ROUNDS}. Use fewer.'
            file.error(given["rounds"].line, message)
        nodes = given["rounds"].value
        for number, (one, node) in enumerate(zip(rounds, nodes, strict=False), 1):
            if isinstance(node, Node) and isinstance(node.value, dict):
                lines[f"round {number}"] = node.line
                _check_stages_and_color(one, node.value, file)
    return settings, {name: line for name, line in lines.items() if line}


def _check_stages_and_color(
    values: Mapping[str, Any], given: Mapping[str, Node], file: FileReport
) -> None:
    if len(values.get("stages", ())) > limits.STAGES:
        message = f'"stages" is over the limit of {limits.STAGES}. Use fewer.'
        file.error(given["stages"].line, message)
    if "color" in given and given["color"].value == "":
        message = '"color" is empty, since # starts a comment. Put it in quotes: "#1a5fb4".'
        file.error(given["color"].line, message)
