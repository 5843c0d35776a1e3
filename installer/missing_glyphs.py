#!/usr/bin/env python3
"""missing_glyphs.py FILE.ts FONT... fails if the translation has a character that none of the fonts has."""

import subprocess
import sys
from xml.etree import ElementTree


def characters_in(font: str) -> set[str]:
    spans = subprocess.check_output(["fc-query", "--index", "0", "--format", "%{charset}", font], text=True).split()
    ends = [[int(end, 16) for end in span.split("-")] for span in spans]
    return {chr(code) for span in ends for code in range(span[0], span[-1] + 1)}


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    texts = ["".join(element.itertext()) for element in ElementTree.parse(sys.argv[1]).iter("translation")]
    needed = {character for character in "".join(texts) if not character.isspace()}
    if missing := needed.difference(*map(characters_in, sys.argv[2:])):
        sys.exit("No font has " + " ".join(sorted(missing)))
    print(f"The fonts have all {len(needed)} characters of the translation.")
