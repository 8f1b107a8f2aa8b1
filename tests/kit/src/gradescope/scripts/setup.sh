#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder's image.
set -euo pipefail
bash /autograder/source/install.sh

# So that no submission waits for this.
/usr/local/bin/breakout-kit compile @ASSIGNMENT@ --course /autograder/source/course
