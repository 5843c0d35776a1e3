"""The man page, in roff."""

from command_tree import Command, Option

ENDING = r""".SH EXIT STATUS
0 when done, perhaps with warnings; 1 when the work or a check failed; 2 for wrong usage.
.SH FILES
.TP
.I \(ti/.config/signalbox
Settings and profiles. XDG_CONFIG_HOME moves it.
.TP
.I \(ti/.local/share/signalbox
Drafts and the list of jobs. XDG_DATA_HOME moves it.
.TP
.I \(ti/.cache/signalbox
What is kept of remote logs. XDG_CACHE_HOME moves it.
.SH SEE ALSO
The manual in the window\(cqs Help menu,
.BR ssh_config (5),
.BR rclone (1)
"""
ESCAPES = str.maketrans({"\\": r"\e", "-": r"\-", "'": r"\(aq", "~": r"\(ti", "…": "..."})


def escaped(text: str) -> str:
    # A line that starts with a dot would be a request.
    return "\n".join(r"\&" + line for line in text.translate(ESCAPES).splitlines())


def described(options: list[Option]) -> list[str]:
    lines = []
    for option in options:
        names = escaped(", ".join(option.names))
        lines += [".TP", rf"\fB{names}\fR \fI{escaped(option.value)}\fR", escaped(option.description)]
    return lines


def prose(paragraphs: list[str]) -> list[str]:
    return [".PP\n" + escaped(paragraph) for paragraph in paragraphs]


def man_page(program: Command, version: str) -> str:
    lines = [r'.\" Generated from signalbox --help.', f'.TH SIGNALBOX 1 "" "Signalbox {version}"', ".nh", ".ad l",
             ".SH NAME", r"signalbox \- chart training logs and launch jobs",
             ".SH SYNOPSIS", escaped(program.usage), ".br", escaped("signalbox COMMAND …"),
             ".SH DESCRIPTION", *prose(program.paragraphs),
             ".SH OPTIONS", *described(program.options), ".SH COMMANDS"]
    for command in list(program.walk())[1:]:
        paragraphs = [text for text in command.paragraphs if text not in program.paragraphs] or [command.summary]
        options = [option for option in command.options if option.names[-1] not in ("--help", "--version")]
        lines += [f".SS {command.name}", rf"\fB{escaped(command.usage)}\fR", *prose(paragraphs), *described(options)]
    return "\n".join([*lines, ENDING])
