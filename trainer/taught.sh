#!/bin/sh
# Goes on from the shipped weights, on weak players' games. README.md explains it.
# Usage: trainer/taught.sh DATA, where DATA holds training/taught-games.jsonl.gz and strong-19x19.txt.gz.
# It can be stopped, and goes on where it was.
set -eu
. "$(dirname "$0")/common.sh"

[ -e shipped ] || cp "$root/src/engine/network/weights.bin" shipped
gzip -dc "$data/training/taught-games.jsonl.gz" | node "$root/trainer/taught-records.js" >taught.txt

taught=""
for part in 1 2 3 4 5 6 7 8; do
  label "taught-$part" "$b10" 19 10000 "10$part" --student shipped --records taught.txt
  taught=${taught:+$taught+}taught-$part
done
# The other boards are there so that they are not forgotten.
label d-9 "$b10" 9 50000 111 --student shipped
label d-13 "$b10" 13 6000 112 --student shipped
label d-19 "$b10" 19 8000 113 --student shipped --records strong.txt
label d-7 "$b10" 7 5000 114 --student shipped
label d-5 "$b10" 5 2000 115 --student shipped
label d-walls-9 "$b10" 9 5000 116 --walls
label d-walls-19 "$b10" 19 1000 117 --walls

"$trainer" train --checkpoint taught-checkpoint --from shipped --out taught.bin \
  --fade 3.6e6 6.4e6 --until 6400000 \
  --data "$taught:56" d-19+d-walls-19:6 d-13:4 d-9+d-walls-9:31 d-7:2 d-5:1
