"""Rules and tables as people save them: in other encodings, in other languages, and as workbooks."""

import contextlib
import json
import sqlite3
import struct
import subprocess
import unittest
import zipfile
from types import SimpleNamespace
from unittest import mock

import openpyxl
from program import PROGRAM, answer, run, scratch_folder

SIZES = list(range(15))
# 1 where the starter wins the stones game.
FIRST = [int(mark) for mark in "011011001001000"]
SECOND = [int(mark) for mark in "001101101111111"]
RUSSIAN = "players Маша, Олег\ntake 1, 4 vs 2, 3\n"


def table(*lines):
    return "".join(";".join(map(str, line)) + "\r\n" for line in (["n", *SIZES], *lines))


def line(heading, results, marks):
    return [heading, *(marks[result] for result in results)]


class Files(unittest.TestCase):
    def setUp(self):
        self.folder = scratch_folder(self)

    def save(self, name, content, encoding="utf-8"):
        (self.folder / name).write_bytes(content.encode(encoding) if isinstance(content, str) else content)
        return str(self.folder / name)

    def assert_right(self, game, file, cells, *args):
        got = answer("table", game, "--check", file, *args)
        self.assertEqual((got["checked"], got["wrong"]), (cells, []))

    def assert_refused(self, cause, *args):
        done = run(*args)
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn(cause, done.stderr)

    def test_another_encoding_is_refused_until_it_is_named(self):
        for encoding in ("cp1251", "koi8-r", "utf-16-le", "utf-16-be"):
            file = self.save("mine.game", RUSSIAN, encoding)
            self.assert_refused("--encoding", "solve", file)
            self.assertEqual(
                answer("solve", file, "--encoding", encoding.replace("16-", "16"))["eventual_losers"], ["Маша"]
            )
        self.assert_refused("not saved as UTF-8", "solve", self.save("mixed.game", b"# caf\xe9\n" + RUSSIAN.encode()))
        self.assert_refused(
            "not saved as ascii", "solve", self.save("mine.game", RUSSIAN, "cp1251"), "--encoding", "ascii"
        )
        self.assert_refused("no encoding called", "solve", "1,2", "--encoding", "klingon")

    def test_a_byte_order_mark_names_the_encoding(self):
        for encoding in ("utf-8-sig", "utf-16", "utf-32"):
            self.assertEqual(answer("solve", self.save("mine.game", RUSSIAN, encoding))["eventual_losers"], ["Маша"])

    def test_a_last_letter_that_could_take_an_accent_is_kept(self):
        file = self.save("mine.game", "take 1, 4 vs 2, 3\nplayers Đa, Ba", "cp1258")
        self.assertEqual(answer("solve", file, "--at", "1", "--encoding", "cp1258")["losers"], ["Ba"])

    def test_a_saved_sweep_resumes_although_a_sign_in_its_comment_was_lost(self):
        args = ("--over", "k=2..9", "--save", str(self.folder / "run.sqlite"))
        first = answer("sweep", "# \ufffdmine\ufffd\ntake 1, k", *args)
        again = answer("sweep", self.save("mine.game", "# “mine”\ntake 1, k", "cp1252"), "--encoding", "cp1252", *args)
        self.assertEqual(again["rows"], first["rows"])

    def test_headings_that_name_nobody_are_no_reason_to_guess(self):
        swapped = self.save("mine.csv", table(line("Олег", SECOND, "-+"), line("Маша", FIRST, "-+")), "cp1251")
        self.assert_right(RUSSIAN, swapped, 30, "--encoding", "windows-1251")
        self.assert_refused("--encoding", "table", RUSSIAN, "--check", swapped)
        single = self.save("one.csv", table(line("Bruno", SECOND, "-+")))
        self.assert_refused("`Bruno`", "table", "stones", "--check", single)
        self.assert_right("stones", single, 15, "--mover", "B", "--marks", "win")
        self.assert_right("stones", self.save("one.csv", table(line("result", FIRST, "-+"))), 15)

    def test_marks_in_other_languages(self):
        for marks in (["FALSO", "VERO"], ["ЛОЖЬ", "ИСТИНА"], "ПВ", "PV", ["perde", "vince"], ["нет", "да"]):
            with self.subTest(marks):
                self.assert_right(
                    "stones", self.save("mine.csv", table(line("A", FIRST, marks), line("B", SECOND, marks))), 30
                )

    def test_a_letter_that_is_both_a_mark_and_a_name(self):
        self.assert_right("stones", self.save("mine.csv", table(line("A", FIRST, "ВА"), line("B", SECOND, "АВ"))), 30)
        self.assert_refused(
            "a result, or a player's name", "table", "stones", "--check", self.save("mine.csv", "n;12;13\nA;В;В\n")
        )

    def test_marks_that_name_a_seat(self):
        rows = answer("table", "stones-three", "--over", "n=0..14")["rows"]
        lines = [[f"{seat} игрок", *(f"{'ABC'.index(row[seat]) + 1}п" for row in rows)] for seat in (3, 1, 2)]
        self.assert_right("stones-three", self.save("mine.csv", table(*lines)), 45)
        self.assert_right(
            "stones", self.save("mine.csv", table(line("giocatore 2", SECOND, ["1 vince", "2 vince"]))), 15
        )

    def test_a_workbook_is_marked(self):
        book = openpyxl.Workbook()
        book.active.append(["My notes"])
        sheet = book.create_sheet("Stones")
        for cells in (
            [],
            [None, "n", *SIZES],
            [None, *line("A", FIRST, [False, True])],
            [None, *line("B", SECOND, "-+")],
        ):
            sheet.append(cells)
        sheet["D4"] = "+"
        file = str(self.folder / "mine.xlsx")
        book.save(file)
        got = answer("table", "stones", "--check", file, status=1)
        self.assertEqual((got["checked"], [(cell["line"], cell["column"]) for cell in got["wrong"]]), (30, [(4, 4)]))
        self.assertIn("cell Stones!D4", run("table", "stones", "--check", file).stdout)
        sheet["D4"] = '=IF(1>0,"-","+")'
        book.save(file)
        self.assert_refused("without its value", "table", "stones", "--check", file)
        run("table", "coins", "--output", file)
        self.assertEqual(answer("table", "coins", "--check", file)["wrong"], [])

    def test_a_workbook_that_unpacks_to_too_much_is_refused(self):
        file = self.folder / "mine.xlsx"
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("xl/_rels/workbook.xml.rels", b" " * 100_000_001)
        self.assert_refused("the limit is", "table", "stones", "--check", str(file))

    def test_a_damaged_workbook_is_refused(self):
        file = self.folder / "mine.xlsx"
        run("table", "stones", "--output", str(file))
        with zipfile.ZipFile(file) as packed:
            parts = {name: packed.read(name) for name in packed.namelist()}
        with zipfile.ZipFile(file, "w", zipfile.ZIP_STORED) as archive:
            for name, part in parts.items():
                archive.writestr(name, part)
        whole = file.read_bytes()
        self.assertEqual(answer("table", "stones", "--check", str(file))["wrong"], [])
        for damaged in (whole[: len(whole) // 2], whole[:-30], whole.replace(b"<t>+</t>", b"<t>-</t>", 1)):
            file.write_bytes(damaged)
            self.assert_refused("damaged", "table", "stones", "--check", str(file))

    def test_a_workbook_with_zip64_sizes_is_read(self):
        first, file = self.folder / "first.xlsx", self.folder / "mine.xlsx"
        run("table", "stones", "--output", str(first))
        # As programs that stream a workbook pack it. With this limit, Python leaves the fields as we set them.
        with (
            mock.patch("zipfile.ZIP64_LIMIT", 2**32),
            zipfile.ZipFile(first) as packed,
            file.open("wb") as out,
            zipfile.ZipFile(SimpleNamespace(write=out.write, flush=out.flush), "w", zipfile.ZIP_DEFLATED) as archive,
        ):
            for name in packed.namelist():
                archive.writestr(name, packed.read(name))
            for entry in archive.infolist():
                entry.extra, entry.file_size = struct.pack("<HHQ", 1, 8, entry.file_size), 2**32 - 1
        self.assertEqual(answer("table", "stones", "--check", str(file))["checked"], 62)

    def test_a_bfile_is_ascii(self):
        done = run("table", "players Zoé, Юра; take squares", "--over", "n=0..3", "--format", "bfile")
        self.assertTrue(done.stdout.isascii())
        self.assertIn("Zoe and <U+042E>", done.stdout)
        self.assertTrue(done.stdout.endswith("0 0\n1 1\n2 0\n3 1\n"))

    def test_several_processes_may_create_one_sweep_file(self):
        for attempt in range(10):
            file = str(self.folder / f"{attempt}.sqlite")
            command = [PROGRAM, "sweep", "take S", "--subsets", "S=1..8", "--summary", "--json", "--save", file]
            processes = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(4)]
            outputs = [process.communicate()[0] for process in processes]
            self.assertEqual([json.loads(output)["games"] for output in outputs], [255] * 4)
            with contextlib.closing(sqlite3.connect(file)) as database:
                self.assertEqual(database.execute("SELECT count(*) FROM sweep").fetchone(), (1,))
