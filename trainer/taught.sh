#!/bin/sh
# Trains src/engine/network/weights.bin further, on weak players' games. README.md explains it.
# Usage: trainer/taught.sh DATA, where DATA holds training/ and scoring/.
# It can be stopped, and goes on where it was.
set -eu
. "$(dirname "$0")/common.sh"

# The name in the file ends in the samples seen so far, which also seeds this round.
seen=$(head -n 1 "$root/src/engine/network/weights.bin" | sed 's/^tengen-s\([0-9]*\) .*/\1/')
gzip -dc "$data/training/taught-games.jsonl.gz" | node "$root/trainer/taught-records.js" >taught.txt
mkdir -p "from-$seen"
cd "from-$seen"
[ -e start ] || cp "$root/src/engine/network/weights.bin" start

taught() {
  for part in "$@"; do
    label "taught-$part" "$b10" 19 10000 "$seen$part" --student start --records ../taught.txt
  done
}
taught 1 2 3 4 5 6 7 8 &
taught 9 10 11
# The other boards are there so that they are not forgotten.
label 9 "$b10" 9 40000 "${seen}21" --student start
label 9-amateur "$b10" 9 15000 "${seen}22" --student start --records ../amateur.txt
label 13 "$b10" 13 6000 "${seen}23" --student start
label 19-amateur "$b10" 19 8000 "${seen}24" --student start --records ../amateur.txt
label 7 "$b10" 7 5000 "${seen}25" --student start
label 5 "$b10" 5 2000 "${seen}26" --student start
label walls-9 "$b10" 9 5000 "${seen}27" --walls
label walls-19 "$b10" 19 1000 "${seen}28" --walls
wait $!

train() {
  "$trainer" train "$@" --data "$(seq -s + -f 'taught-%g' 11):56" \
    19-amateur+walls-19:5 13:4 9+9-amateur+walls-9:32 7:2 5:1
}
trained=$((seen + 900000))
settled=$((trained + 60000))
train --checkpoint checkpoint --from start --out trained \
  --fade $((trained - 3600000)) $trained --until $trained
train --checkpoint settling --from trained --keep-rounded --out settled \
  --fade $((settled - 1500000)) $settled --until $settled
