"""Pictures and reports."""

import unittest
import xml.etree.ElementTree as xml

import numpy
from PIL import Image, ImageColor
from program import answer, run, scratch_folder

SVG = "{http://www.w3.org/2000/svg}"


def picture(*args):
    done = run("plot", *args, "--time", "800")
    assert done.returncode == 0, done.stderr
    return xml.fromstring(done.stdout)


def texts(svg):
    return [text.text for text in svg.iter(SVG + "text")]


class Pictures(unittest.TestCase):
    def test_strip_has_the_signs_and_marks_the_period(self):
        words = texts(picture("stones", "--over", "n=0..14"))
        first = words.index("A starts") + 1
        self.assertEqual("".join(words[first : first + 15]), "−++−++−−+−−+−−−")
        self.assertIn("the same from 12 on", words)
        self.assertIn("period 22", texts(picture("2,5,7")))

    def test_map_puts_each_loss_in_its_place(self):
        args = ("piles a, b; take 1 from a; take 1, 2 from b", "--over", "a=2..9", "--over", "b=0..5")
        signs = [text for text in picture(*args).iter(SVG + "text") if text.text in ("+", "−")][:48]
        across = sorted({float(sign.get("x")) for sign in signs})
        up = sorted({float(sign.get("y")) for sign in signs}, reverse=True)
        losses = [[2 + across.index(float(s.get("x"))), up.index(float(s.get("y")))] for s in signs if s.text == "−"]
        self.assertEqual(sorted(losses), answer("find", *args, "--where", "loss")["positions"])

    def test_family_sweep_and_values(self):
        self.assertIn("B wins, whoever starts", texts(picture("stones-family")))
        self.assertIn("k mod 3 = 1:  4*k - 4", texts(picture("stones-family", "--show", "preperiod")))
        self.assertEqual(len(list(picture("1,2", "--show", "grundy", "--over", "n=0..8").iter(SVG + "circle"))), 6 + 1)
        self.assertIn(
            "15",
            texts(picture("piles a, b; take 1.. from any", "--show", "grundy", "--over", "a=7..8", "--over", "b=7..8")),
        )

    def test_large_map_has_a_pixel_for_each_cell(self):
        file = scratch_folder(self) / "map.png"
        args = (
            "piles a, b; take 1.. from any; move a -= t, b -= 2t for t in 1..",
            "--over=a=0..1299",
            "--over=b=0..1299",
        )
        run("plot", *args, "--output", str(file), "--time", "800")
        pixels = numpy.asarray(Image.open(file).convert("RGB"))
        # The map is the one large block in the colour of a win.
        won = (pixels == (0xCF, 0xE3, 0xF5)).all(axis=2)
        rows, columns = (numpy.flatnonzero(won.sum(axis=axis) > 1000) for axis in (1, 0))
        area = pixels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        self.assertGreaterEqual(min(area.shape[:2]), 1300)
        lost = (area == (0xB8, 0x4A, 0x00)).all(axis=2)[::-1]
        scale = len(lost) / 1300
        losses = numpy.array(answer("find", *args, "--where", "loss")["positions"])
        for a, b in losses:
            self.assertTrue(lost[int((b + 0.5) * scale), int((a + 0.5) * scale)], (a, b))
        for b, a in numpy.argwhere(lost)[::7] / scale:  # each loss is a dot a few cells wide
            self.assertLess(numpy.abs(losses - (a, b)).max(axis=1).min(), 4, (a, b))

    def test_letters_markers_and_lines_are_painted_where_the_svg_has_them(self):
        args = ("stones-family", "--show", "preperiod", "--over", "k=3..20")
        svg, file = picture(*args), scratch_folder(self) / "law.png"
        run("plot", *args, "--output", str(file), "--time", "800")
        image = Image.open(file).convert("RGB")
        for disc in svg.iter(SVG + "circle"):
            place = tuple(int(2 * float(disc.get(name))) for name in ("cx", "cy"))
            self.assertEqual(image.getpixel(place), ImageColor.getrgb(disc.get("fill")))
        ink = numpy.asarray(image).min(axis=2) < 250
        for line in svg.iter(SVG + "polyline"):
            ends = numpy.array([point.split(",") for point in line.get("points").split()[:2]], dtype=float)
            x, y = ends.sum(axis=0).astype(int)
            self.assertTrue(ink[y, x], line.get("points"))
        for text in svg.iter(SVG + "text"):
            x, y, size = (int(2 * float(text.get(name))) for name in ("x", "y", "font-size"))
            if text.get("text-anchor") is None:
                self.assertGreater(ink[y - size // 2 : y, x : x + size].mean(), 0.1, text.text)
                self.assertFalse(ink[y - size // 2 : y, x - 3 : x - 1].any(), text.text)

    def test_refusals(self):
        for args, cause in [
            (["coins", "--over", "m=0..1e6"], "5,001"),
            (["stones", "--show", "period"], "one parameter"),
            (["stones", "--show", "grundy"], "same moves"),
            (["stones", "--output", "picture.csv"], "svg, png"),
        ]:
            self.assertIn(cause, run("plot", *args).stderr)

    def test_report_is_the_whole_study_and_stands_alone(self):
        for game in ("stones", "coins", "stones-family"):
            page = run("report", game, "--time", "800").stdout
            for part in ("<h2>Rules", "<h2>Answer", "<svg", "<h2>How to win", "Proved for every", "<ol"):
                self.assertIn(part, page, game)
            self.assertNotRegex(page, r"<script|<link|src=|url\(")

    def test_comments_stay_text(self):
        page = run("report", '# </title><script>alert("x")</script> & =1+1 \\input{x}\ntake 1, 2').stdout
        self.assertNotIn("<script", page)
        self.assertIn("<h1>&lt;/title&gt;&lt;script&gt;", page)
