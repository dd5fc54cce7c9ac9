"""job_weasyprint.py PICTURES OUT.pdf: the 46 tiles with crop marks and backs, with WeasyPrint."""

import csv
import sys
from pathlib import Path

from weasyprint import HTML

pictures = sorted(Path(sys.argv[1]).resolve().iterdir())
table = Path(__file__).with_name("tiles.csv").read_text(encoding="utf-8")
tiles = list(csv.DictReader(table.splitlines()))
html = """<style>
@page { size: A4; margin: 23.5mm 30mm }
body { margin: 0; font: bold 10pt "DejaVu Sans" }
section { position: relative; height: 250mm; break-after: page }
section * { position: absolute; box-sizing: border-box }
div { width: 50mm; height: 50mm }
.front { border: 3mm solid }
.back { background: radial-gradient(circle, white 2mm, #263859 2mm) 0 0 / 10mm 10mm }
img { left: 4mm; top: 10mm; width: 36mm; height: 27mm; object-fit: contain }
b { left: 2mm; font-size: 24pt }
p { bottom: 1mm; width: 100%; margin: 0; text-align: center }
</style>"""
ticks = "".join(f"M{30 + 50 * k} 16.5v5m0 254v5" for k in range(4))
ticks += "".join(f"M23 {23.5 + 50 * k}h5m154 0h5" for k in range(6))
marks = (
    '<svg style="left:-30mm;top:-23.5mm" width="210mm" height="297mm" viewBox="0 0 210 297">'
    f'<path stroke="black" stroke-width=".1" d="{ticks}"/></svg>'
)
for start in range(0, len(tiles), 15):
    fronts = backs = ""
    for index, tile in enumerate(tiles[start : start + 15]):
        x, y = index % 3 * 50, index // 3 * 50
        fronts += (
            f'<div class=front style="left:{x}mm;top:{y}mm;border-color:{tile["colour"]}">'
            f'<img src="{pictures[int(tile["pic"])].as_uri()}">'
            f"<b>{tile['number']}</b><p>{tile['caption']}</p></div>"
        )
        backs += f'<div class=back style="right:{x}mm;top:{y}mm"></div>'
    html += f"<section>{marks}{fronts}</section><section>{marks}{backs}</section>"
HTML(string=html).write_pdf(sys.argv[2], dpi=300)
