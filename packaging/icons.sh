#!/usr/bin/env bash
# Remakes the icons from icon.svg. It needs rsvg-convert, ImageMagick and png2icns.
set -euo pipefail
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
for size in 16 32 48 128 256 512; do
  rsvg-convert --width "$size" icon.svg | convert - -strip "PNG32:$scratch/$size.png"
done
cp "$scratch/128.png" ../assets/icon.png
convert "$scratch"/{16,32,48,256}.png icon.ico
png2icns icon.icns "$scratch"/{16,32,128,256,512}.png
