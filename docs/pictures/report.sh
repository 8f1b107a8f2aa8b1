#!/bin/bash
# Makes report.png: the sample class's page beside one student's. It needs Chromium.
set -euo pipefail
cd "$(dirname "$0")/../.."

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cargo run --quiet --package breakout-kit -- sample --out "$folder/results" >/dev/null

rule=paddle-bounce
student=$(grep -l "id=\"$rule\"" "$folder"/results/students/*.html | sed -n 1p)
cat >"$folder/both.html" <<END
<body style="margin: 0; display: flex; gap: 2px; overflow: hidden; background: #dfe3e9">
<iframe src="results/index.html" scrolling="no" style="border: 0; width: 900px; height: 100vh"></iframe>
<iframe src="$student#$rule" scrolling="no" style="border: 0; flex: 1; height: 100vh"></iframe>
END

options=(--headless --hide-scrollbars "--window-size=1420,1080" "--user-data-dir=$folder/profile")
# Chromium has no sandbox for root.
[ "$(id -u)" != 0 ] || options+=(--no-sandbox)
chromium "${options[@]}" --screenshot=docs/pictures/report.png "file://$folder/both.html"
