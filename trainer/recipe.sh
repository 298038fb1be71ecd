#!/bin/sh
# Makes src/engine/network/weights.bin from random weights. README.md explains the stages.
# Usage: trainer/recipe.sh DATA, where DATA holds training/strong-19x19.txt.gz and scoring/games.jsonl.
# It can be stopped, and goes on where it was.
set -eu
. "$(dirname "$0")/common.sh"

train() {
  out=$1 until=$2
  shift 2
  [ -e "$out" ] && return
  "$trainer" train --checkpoint checkpoint --out latest --fade 3e6 5.7e6 --until "$until" --data "$@"
  cp latest "$out"
}

label a-9 "$b6" 9 80000 1
label a-19 "$b6" 19 60000 2 --records strong.txt
label a-13 "$b6" 13 20000 3
train student-a 450000 a-9:1
train student-b 1000000 a-9:75 a-13:6 a-19:19

label b-19 "$b6" 19 50000 4 --records strong.txt
label b-9 "$b6" 9 100000 5 --student student-a
label b-19-amateur "$b6" 19 20000 6 --records amateur.txt
train student-c 3000000 a-9+b-9:75 a-13:5 a-19+b-19+b-19-amateur:20

label c-9 "$b10" 9 130000 7 --student student-b
label c-9-amateur "$b10" 9 15000 8 --student student-b --records amateur.txt
label c-13 "$b10" 13 20000 9 --student student-b
label c-19 "$b10" 19 30000 10 --student student-b --records strong.txt
label c-19-own "$b10" 19 20000 11 --student student-b
label c-19-amateur "$b10" 19 10000 12 --student student-b --records amateur.txt
label c-5 "$b10" 5 6000 13 --student student-b
label c-7 "$b10" 7 10000 14 --student student-b
label walls-7 "$b10" 7 4000 15 --walls
label walls-9 "$b10" 9 10000 16 --walls
label walls-13 "$b10" 13 3000 17 --walls
label walls-19 "$b10" 19 1200 18 --walls
train final 5700000 b-9:7 c-9+c-9-amateur+walls-9:54 c-5:1 c-7+walls-7:2.5 c-13+walls-13:7 \
  a-19+b-19+b-19-amateur:9.5 c-19+c-19-own+c-19-amateur+walls-19:19

cp final "$root/src/engine/network/weights.bin"
