"""Reads an event file for serve_files.py, and leaves out the records that hold only media."""

import os
import re
from typing import Iterator, Optional, Set, Tuple

from event_checksum import checksum

PIECE = 1 << 18
HEADER = 12
FRAMING = 16
SMALL = 256  # A record with a shorter payload is sent unexamined.

Piece = Tuple[int, bytes]


def claimed_length(header: bytes) -> Optional[int]:
    """The length in a record's header, if its checksum is right."""
    return int.from_bytes(header[:8], "little") if checksum(header[:8]) == header[8:HEADER] else None


class Records:
    """One range of an event file, without the records that hold no scalars and no hyperparameters."""

    # Python would be too slow to visit every record, so a pattern steps over those of the small lengths seen so far.
    lengths: Set[int] = set()
    skip_small = re.compile(b"").match

    def __init__(self, file: int, start: int, end: int) -> None:
        self.file, self.start, self.end = file, start, end

    def peek(self, offset: int, count: int) -> bytes:
        return os.pread(self.file, max(min(count, self.end - offset), 0), offset)

    def fields(self, offset: int, end: int) -> Iterator[Tuple[int, int, int]]:
        """The number, start and end of each field of a protobuf message. Raises ValueError if it is none."""
        while offset < end:
            match = re.match(rb"([\x08-\x7f])([\x80-\xff]{0,9}[\x00-\x7f])?", self.peek(offset, 11))
            if not match:
                raise ValueError
            number, kind = divmod(ord(match.group(1)), 8)
            digits = match.group(2) or b""
            if kind in (1, 5):
                offset, size = offset + 1, 8 if kind == 1 else 4
            elif kind in (0, 2) and digits:
                offset += 1 + len(digits)
                size = sum((digit & 127) << 7 * place for place, digit in enumerate(digits)) if kind == 2 else 0
            else:
                raise ValueError
            if offset + size > end:
                raise ValueError
            yield number, offset, offset + size
            offset += size

    def value_is_media(self, start: int, end: int) -> bool:
        media = False
        for number, first, last in self.fields(start, end):
            if number == 2 or number == 9 and re.search(b"\n\x07(hparams|scalars)", self.peek(first, last - first)):
                return False
            # An image, a histogram, a sound, or a tensor too large for one number.
            media = media or number in (4, 5, 6) or number == 8 and last - first >= 128
        return media

    def is_media(self, start: int, end: int) -> bool:
        try:
            return all(
                all(self.value_is_media(*value[1:]) for value in self.fields(first, last))
                if number == 5
                else number in (1, 2, 4, 6, 8, 9)
                for number, first, last in self.fields(start, end)
            )
        except ValueError:
            return False

    def holds_record(self, start: int, end: int) -> bool:
        """Whether a header lies between these offsets. Five zeros end any length below 16 MiB."""
        for offset in range(start, end, PIECE):
            block = self.peek(offset, min(PIECE + HEADER, end - offset))
            for zeros in re.finditer(rb"\0\0\0\0\0+", block):
                if any(claimed_length(block[at:at + HEADER]) for at in range(max(zeros.start() - 3, 0), zeros.start())):
                    return True
        return False

    def may_omit(self, offset: int, after: int) -> bool:
        """A writer that died in mid-record may have been followed by another, within the length that it claimed."""
        start, following = offset + HEADER, self.peek(after, HEADER)
        if after > self.end:  # If it is only unfinished, it will be asked for again.
            return not self.holds_record(start, self.end)
        if len(following) == HEADER and claimed_length(following) is None:
            return False
        # Only among short records is such a length likely to end just where one of them does.
        search_from = start if 0 < len(following) < HEADER else max(start, after - 4096)
        return self.is_media(start, after - 4) and not self.holds_record(search_from, after)

    @classmethod
    def learn(cls, length: int) -> None:
        if length not in cls.lengths:
            cls.lengths.add(length)
            choices = (rb"\x%02x\0\0\0.{%d}" % (known, known + FRAMING - 4) for known in sorted(cls.lengths))
            cls.skip_small = re.compile(b"(?s)(?:" + b"|".join(choices) + b")*").match

    def next_omission(self, block: bytes, base: int, record: int) -> Tuple[int, int]:
        """From the record at this offset: the first one in the block to leave out, and the offset after it.
        If there is none, both are the offset of the first record that starts beyond the block."""
        while record < base + len(block):
            skipped = Records.skip_small(block, record - base)
            record = base + skipped.end() if skipped else record
            length = claimed_length(self.peek(record, HEADER))
            if length is None or length > 512 << 20:  # The end, or damage, which the reader must see as it is.
                return self.end, self.end
            after = record + length + FRAMING
            if length < SMALL:
                self.learn(length)
            elif self.may_omit(record, after):
                return record, after
            record = after
        return record, record

    def pieces(self) -> Iterator[Piece]:
        offset = record = base = self.start
        block = b""
        while offset < self.end:
            if offset >= base + len(block):
                base, block = offset, self.peek(offset, PIECE)
                if not block:
                    return
            omitted, record = self.next_omission(block, base, record)
            stop = min(omitted, base + len(block))
            if stop > offset:
                yield offset, block[offset - base:stop - base]
            offset = stop
            if omitted < record:
                offset = record
                if offset <= self.end:
                    yield offset, b""
