"""The rows of the speed table, and their Markdown."""

from dataclasses import dataclass

NOTHING = "–"


@dataclass(frozen=True)
class Row:
    """One target, with the figures that decide it."""

    work: str
    ours: str
    target: str
    met: bool | None  # None where there is no target.
    peer: str = NOTHING
    ratio: str = NOTHING


def markdown(rows: list[Row]) -> str:
    lines = ["| Work | Signalbox | Peer | Ratio | Target | Result |", "|---|---|---|---|---|---|"]
    for row in rows:
        result = {True: "met", False: "**missed**", None: NOTHING}[row.met]
        cells = (row.work, row.ours, row.peer, row.ratio, row.target, result)
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)
