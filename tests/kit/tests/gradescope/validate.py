"""For .ci/checks/gradescope: a results.json has the documented format, and says what it should."""

import json
import sys
from pathlib import Path

import jsonschema

WORDS_SEEN_AT_ONCE = {
    "reference": ["Step 15"],
    "empty": ["cargo submit"],
    "endless": ["`step` did not finish", "data:image/png;base64,", "breakout-replay 2"],
    "hungry": ["MB of memory"],
    "nosy": ["is outside the submission"],
    "huge": ["ran out of time or memory"],
}

case, path = sys.argv[1:]
results = json.loads(Path(path).read_text())
jsonschema.validate(results, json.loads(Path(__file__).with_name("results.schema.json").read_text()))

tests = results["tests"]
assert abs(results["score"] - sum(test.get("score", 0) for test in tests)) < 1e-6
assert (results["score"] == 100) == (case == "reference"), results["score"]
seen = "\n".join(test["name"] + test["output"] for test in tests if test["visibility"] == "visible")
for words in WORDS_SEEN_AT_ONCE[case]:
    assert words in seen, f"{words!r} is not in:\n{seen[:5000]}"
assert "seed =" not in json.dumps(results), "the course's seed has leaked"
