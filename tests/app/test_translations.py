"""Checks translations/*.ts against the strings that lupdate finds in the sources.

SIGNALBOX_LUPDATE is the path of lupdate. The build target update_translations adds new strings to the files.
"""
import os
import re
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PLURAL_FORMS = {"en": 2, "ru": 3, "ja": 1, "pt_BR": 2, "nl": 2}


def read_messages(path):
    """Maps (context, source text, disambiguation) to each message of a .ts file."""
    return {(context.findtext("name"), message.findtext("source"), message.findtext("comment", "")): message
            for context in ElementTree.parse(path).iter("context") for message in context.iter("message")}


def is_plural(message):
    return message.get("numerus") == "yes"


def placeholders(text):
    return sorted(re.findall(r"%L?(?:\d\d?|n)", text))


def mnemonics(text):
    return len(re.findall(r"&\w", text.replace("&&", "")))


def faults(original, message, plural_forms):
    """Yields what is wrong with a message. Either of the two is None where its file lacks it."""
    translation = None if message is None else message.find("translation")
    if translation is None:
        yield "missing"
        return
    if original is None:
        yield "obsolete"
        return
    if translation.get("type"):
        yield "marked " + translation.get("type")
    if is_plural(message) != is_plural(original):
        yield "a plural in only one of source and translation"
        return
    forms = translation.findall("numerusform") if is_plural(original) else [translation]
    if is_plural(original) and len(forms) != plural_forms:
        yield f"{len(forms)} plural forms instead of {plural_forms}"
    source = original.findtext("source")
    for text in (form.text or "" for form in forms):
        if not text.strip():
            yield "empty"
            continue
        if placeholders(text) != placeholders(source):
            yield f"placeholders differ in {text!r}"
        if mnemonics(text) != mnemonics(source):
            yield f"mnemonic differs in {text!r}"
        if source.endswith("…") and not text.endswith("…"):
            yield f"the ellipsis is missing in {text!r}"
        if is_plural(original) and "(s)" in text:
            yield f"“(s)” is left in {text!r}"


class Translations(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        lupdate = os.environ.get("SIGNALBOX_LUPDATE")
        if not lupdate:
            raise RuntimeError("Set SIGNALBOX_LUPDATE to the path of lupdate.")
        with tempfile.TemporaryDirectory() as folder:
            found = Path(folder, "found.ts")
            run = subprocess.run([lupdate, "-silent", "-I", ".", "app", "core", "ui", "-ts", found],
                                 cwd=ROOT, stderr=subprocess.PIPE, encoding="utf-8", errors="replace")
            if run.returncode:
                raise RuntimeError("lupdate failed: " + run.stderr)
            cls.warnings = sorted({line for line in run.stderr.splitlines() if re.search(r"\.(cpp|h):\d+: ", line)})
            cls.sources = read_messages(found)

    def check(self, language, sources):
        self.assertTrue(sources, "lupdate found no strings.")
        name = f"signalbox_{language}.ts"
        messages = read_messages(ROOT / "translations" / name)
        problems = [f"{key[0]}: {key[1]!r}: {fault}" for key in sorted(sources.keys() | messages.keys())
                    for fault in faults(sources.get(key), messages.get(key), PLURAL_FORMS[language])]
        if problems:
            self.fail("\n  ".join([name] + problems))

    def test_faults_are_found(self):
        def message(*forms):
            texts = "".join(f"<numerusform>{form}</numerusform>" for form in forms)
            return ElementTree.fromstring('<message numerus="yes"><source>&amp;Hide %Ln run(s) of %1</source>'
                                          f"<translation>{texts}</translation></message>")

        good = "&amp;Скрыть %Ln из %1"
        for forms, fault in [([good] * 3, None), ([good] * 2, "2 plural forms"), ([good, good, ""], "empty"),
                             ([good, good, "Скрыть %Ln из %1"], "mnemonic"),
                             ([good, "&amp;Скрыть %n из %1", good], "placeholders")]:
            with self.subTest(fault):
                found = list(faults(message(), message(*forms), PLURAL_FORMS["ru"]))
                self.assertEqual([text[:len(fault or "")] for text in found], [fault] if fault else [])

    def test_lupdate_understands_the_sources(self):
        # Otherwise it files strings under a context in which the program never looks them up.
        if self.warnings:
            self.fail("\n  ".join(["lupdate warns"] + self.warnings))

    def test_every_file_is_checked(self):
        self.assertCountEqual([path.name for path in (ROOT / "translations").glob("*.ts")],
                              [f"signalbox_{language}.ts" for language in PLURAL_FORMS])

    def test_english_has_exactly_the_plurals(self):
        self.check("en", {key: message for key, message in self.sources.items() if is_plural(message)})

    def test_other_languages_have_every_string(self):
        for language in sorted(PLURAL_FORMS.keys() - {"en"}):
            with self.subTest(language):
                self.check(language, self.sources)


if __name__ == "__main__":
    unittest.main()
