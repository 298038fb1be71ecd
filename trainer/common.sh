# What both recipes start with. It builds the trainer, and leaves the shell in target/run.
data=$(realpath "${1:?name the folder of games}")
cd "$(dirname "$0")"
root=$(realpath ..)
models=$root/target/katago/etc/conda/test-files/katago/0/cpp/tests/models
b6=$models/g170-b6c96-s175395328-d26788732.bin.gz
b10=$models/g170e-b10c128-s1141046784-d204142634.bin.gz

node "$root/tools/check/katago.js"
cargo build --release --locked --examples
trainer=$PWD/target/release/examples/tengen-trainer
mkdir -p target/run
cd target/run

gzip -dc "$data/training/strong-19x19.txt.gz" | sed 's/^/(;SZ[19]/; s/$/)/' >strong.txt
# Every third amateur game, from the first, is kept for measuring.
awk 'NR % 3 != 1' "$data/scoring/games.jsonl" |
  node -p 'fs.readFileSync(0, "utf8").trim().split("\n").map((line) => JSON.parse(line).sgf).join("\n")' >amateur.txt

label() {
  out=$1 teacher=$2 size=$3 positions=$4 seed=$5
  shift 5
  [ -e "$out" ] ||
    "$trainer" label --out "$out" --teacher "$teacher" --size "$size" --positions "$positions" --seed "$seed" "$@"
}
