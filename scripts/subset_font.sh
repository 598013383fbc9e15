#!/usr/bin/env bash
# Cuts Inter down to the weights and alphabets that the game uses, which keeps the binary light.
# Usage: scripts/subset_font.sh InterVariable.ttf   The file is in the damascene-fonts-inter crate.
# It needs fonttools. Other alphabets come from the system's fonts.
set -euo pipefail
font=$(dirname "$0")/../src/gui/font/Inter-subset.ttf
latin=20-7e,a0-24f,300-323,1e00-1eff
greek_and_cyrillic=384-3ce,400-45f,490-4ff
signs=2010-2027,20ac,2192,2212,221e,2264,2265,25b2,25bc
fonttools varLib.instancer --quiet "$1" opsz=14 wght=500:700 --output "$font"
fonttools subset "$font" --unicodes="$latin,$greek_and_cyrillic,$signs" --name-IDs='*' --output-file="$font"
