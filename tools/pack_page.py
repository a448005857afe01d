"""Packs the page and the engine into one HTML file. scripts/build-page calls it.

Usage: pack_page.py BUILD_FOLDER EMSCRIPTEN_FOLDER OUTPUT
"""

import base64
import gettext
import gzip
import hashlib
import html
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
MOST_BYTES = 6_000_000

# Each library in the engine, with its licence: in the sources that were built, or in Emscripten's folder.
LIBRARIES = {
    "GMP": ["gmp/COPYING.LESSERv3", "gmp/COPYINGv3"],
    "fmt": ["fmtlib/LICENSE.rst"],
    "JSON for Modern C++": ["nlohmann-json3/LICENSE.MIT"],
    "utf8proc": ["utf8proc/LICENSE.md"],
    "Highway": ["highway/LICENSE"],
    "zlib, with minizip": ["zlib/LICENSE"],
    "libpng": ["libpng1.6/LICENSE"],
    "pugixml": ["pugixml/LICENSE.md"],
}
RUNTIME = {
    "Emscripten": ["LICENSE"],
    "musl": ["system/lib/libc/musl/COPYRIGHT"],
    "libc++, libc++abi, libunwind, compiler-rt": ["system/lib/libcxx/LICENSE.TXT"],
}
RELINKING = (
    "The engine in this file is linked with the libraries below, unchanged. GMP is used under the GNU LGPL, version 3. "
    "scripts/build-page, in the source of lastmove, gets their sources and makes this file again, with any version of "
    "them that you put in build-page/sources."
)


def licences(sources: Path, emscripten: Path) -> str:
    texts = [RELINKING, "== lastmove ==", (ROOT / "LICENSE").read_text()]
    for folder, libraries in ((sources, LIBRARIES), (emscripten, RUNTIME)):
        for name, paths in libraries.items():
            texts += [f"== {name} ==", *((folder / path).read_text() for path in paths)]
    return "\n\n".join(texts)


def script(*arguments: str, text: str = "") -> str:
    """Made by esbuild, which also sees to it that no `</script` is left inside."""
    command = [str(ROOT / "node_modules/.bin/esbuild"), "--minify", "--charset=utf8", "--log-level=warning", *arguments]
    return subprocess.run(command, input=text, check=True, stdout=subprocess.PIPE, text=True).stdout


def in_every_language(message: str, build: Path) -> str:
    """For a reader whose browser cannot start the engine, which holds the catalogues."""
    texts = [message]
    for path in sorted(build.glob("*.mo")):
        with path.open("rb") as file:
            texts.append(gettext.GNUTranslations(file).gettext(message))
    return html.escape(" · ".join(texts))


def policy(code: str) -> str:
    """The browser itself then refuses every request, and any script but ours."""
    digest = base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()
    return (
        f"default-src 'none'; script-src 'sha256-{digest}' 'wasm-unsafe-eval'; worker-src blob:; "
        "style-src 'unsafe-inline'; img-src data:; connect-src data:; base-uri 'none'; form-action 'none'"
    )


def packed(build: Path, emscripten: Path) -> str:
    code = script("--bundle", "--format=esm", str(WEB / "start.js"))
    worker = script(text=(build / "engine.js").read_text() + (WEB / "engine/worker.js").read_text())
    engine = base64.b64encode(gzip.compress((build / "engine.wasm").read_bytes(), mtime=0)).decode()
    icon = base64.b64encode((WEB / "icon.svg").read_bytes()).decode()
    notice = html.escape(licences(build / "sources", emscripten))

    page = (WEB / "index.html").read_text().replace("icon.svg", f"data:image/svg+xml;base64,{icon}")
    page = re.sub(r"(?<=<noscript>).*(?=</noscript>)", lambda found: in_every_language(found[0], build), page)
    page = re.sub(
        r'<link rel="stylesheet" href="(.*)" />', lambda found: f"<style>{(WEB / found[1]).read_text()}</style>", page
    )
    page = page.replace('<script type="module" src="start.js"></script>\n', "")
    page = page.replace("<title>", f'<meta http-equiv="Content-Security-Policy" content="{policy(code)}">\n<title>')
    page = page.replace('<details id="licences" hidden>', '<details id="licences">').replace(
        "<pre></pre>", f"<pre>{notice}</pre>"
    )
    before, _, after = page.rpartition("</body>")
    return (
        f'{before}<script type="text/plain" id="packed-engine">{engine}</script>\n'
        f'<script type="text/plain" id="worker-script">{worker}</script>\n'
        f'<script type="module">{code}</script>\n</body>{after}'
    )


def main() -> int:
    build, emscripten, output = map(Path, sys.argv[1:])
    page = packed(build, emscripten).encode()
    if len(page) > MOST_BYTES:
        sys.exit(f"The page has {len(page):,} bytes, and may have only {MOST_BYTES:,}.")
    output.parent.mkdir(exist_ok=True)
    output.write_bytes(page)
    print(f"{output}: {len(page):,} bytes")
    return 0


if __name__ == "__main__":
    sys.exit(main())
