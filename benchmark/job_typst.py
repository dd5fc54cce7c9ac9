"""job_typst.py PICTURES OUT.pdf: the 46 tiles with crop marks and backs, made with Typst."""

import json
import sys
from pathlib import Path

import typst

pictures = sorted(path.as_posix() for path in Path(sys.argv[1]).resolve().iterdir())
source = Path(__file__).resolve().with_name("tiles.typ")
typst.compile(str(source), output=sys.argv[2], root="/", sys_inputs={"pics": json.dumps(pictures)})
