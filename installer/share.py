#!/usr/bin/env python3
"""share.py PROGRAM FOLDER writes what is installed below PREFIX/share into FOLDER."""

import sys
from pathlib import Path

import completions
from command_tree import output_of, read_command
from man_page import man_page

ROOT = Path(__file__).resolve().parents[1]
COPIES = {
    "applications/signalbox.desktop": "installer/desktop/signalbox.desktop",
    "metainfo/org.example.Signalbox.metainfo.xml": "installer/desktop/metainfo.xml",
    "mime/packages/signalbox.xml": "installer/desktop/mime.xml",
    "icons/hicolor/scalable/apps/signalbox.svg": "resources/icons/signalbox.svg",
}


def main(program: Path, folder: Path) -> None:
    commands = read_command(program, ["signalbox"])
    files = {name: (ROOT / source).read_text(encoding="utf-8") for name, source in COPIES.items()} | {
        "bash-completion/completions/signalbox": completions.bash(commands),
        "zsh/site-functions/_signalbox": completions.zsh(commands),
        "fish/vendor_completions.d/signalbox.fish": completions.fish(commands),
        "man/man1/signalbox.1": man_page(commands, output_of(program, "--version").split()[-1]),
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
