// Japanese. A language model wrote these sentences, and no native speaker has checked them.

import type { OutcomeView } from "../../generated/board.js";
import type { BoardMessages } from "../en/board.ts";

const side = { black: "黒", white: "白" };

const CAUSES: Record<string, string> = {
  "fetch-failed": "棋譜を取得できません",
  "wasm-failed": "プログラムを読み込めません",
  "unknown-format": "棋譜として読めません。SGF ファイルを使ってください",
  malformed: "棋譜の形式に誤りがあります",
  "bad-size": "盤は1路から25路までです",
  "not-go": "囲碁の棋譜ではありません",
  "too-large": "ファイルが大きすぎます",
  "mangled-content": "Markdownが棋譜を書き換えました",
};

/** Players say 6目半, and not 6.5目. */
function points(count: number): string {
  if (count % 1 !== 0.5) {
    return `${count}目`;
  }
  return count < 1 ? "半目" : `${count - 0.5}目半`;
}

function result({ winner, by, margin }: OutcomeView): string {
  if (!winner) {
    return by === "void" ? "無勝負です。" : "持碁です。";
  }
  const how = {
    count: points(margin),
    resignation: "中押し",
    time: "時間切れ",
    forfeit: "反則",
    other: "",
    void: "",
  };
  return `${side[winner]}の${how[by]}勝ちです。`;
}

const ja: BoardMessages = {
  tag: "ja",
  space: "",
  side,
  board: (width, height) => `碁盤、${width}×${height}路`,
  keys: "矢印キーで場所を選び、Enterで打ちます。",
  reviewKeys: "矢印キーで手順を進めます。Shiftと矢印で場所を選び、Enterで打ちます。",
  loading: "碁盤を読み込み中…",
  loadingEngine: "コンピュータを読み込み中",
  engineFailed: "コンピュータを読み込めません。接続を確かめて、もう一度お試しください。",
  browserTooOld: "このブラウザは古いためコンピュータは使えませんが、二人で対局できます。",
  loadFailed: (reason) => `碁盤を表示できません：${reason}`,
  cause: ({ code, line, message }) =>
    `${line ? `${line}行目：` : ""}${CAUSES[code] ?? "設定に誤りがあります"}（${message}）`,

  move: {
    start: (color) => `${side[color]}番です。線の交点に打ってください。`,
    youStart: (color) => `あなたは${side[color]}番です。線の交点に打ってください。`,
    turn: (color) => `${side[color]}番です。`,
    yourTurn: "あなたの番です。",
    thinking: "コンピュータが考えています…",
    youCaptured: (count) => `${count}子を取りました。`,
    played: (color, point) => `${side[color]}が${point}に打ちました。`,
    captured: (color, point, count) => `${side[color]}が${point}に打ち、${count}子を取りました。`,
    suicide: (color, point, count) =>
      `${side[color]}が${point}に打ち、自殺手で${count}子を失いました。`,
    atari: (count) => `${count}子がアタリです。`,
    ko: (point) => `コウです。${point}はすぐには取り返せません。`,
    passed: (color) => `${side[color]}がパスしました。`,
    secondPass: "もう一度パスすると終局です。",
    freeStones: (count) => `黒は置き石をあと${count}子置きます。`,
    captureGoal: (count) => `先に${count}子を取った方が勝ちです。`,
    cycle: (move) => `${move}手目と同じ局面です。どちらも譲らなければ無勝負です。`,
    onlyNeutral: "残りはダメだけのようです。パスしてもよさそうです。",
    onlyNeutralByArea: "残りはダメだけのようです。詰めてからパスしましょう。",
    tapAgain: (point) => `もう一度タップすると${point}に打ちます。`,
    numbered: (move) => `${move}手目。`,
    variation: "変化図です。",
    beginning: "対局の始めです。",
    cutOff: "ファイルはここで途切れています。",
    illegal: "棋譜のこの手は反則です。",
  },

  refusal: {
    occupied: (point) => `${point}にはすでに石があります。`,
    suicide: (point, count) =>
      `${point}は着手禁止点です。${count}子のダメがなくなり、相手の石も取れません。`,
    ko: (point, stone) =>
      `${point}はコウです。${stone}が取ったばかりなので、先にほかへ打ってください。`,
    superko: (point, move) =>
      `${point}は同形反復の禁止で打てません。${move === 0 ? "最初" : `${move}手目`}と同じ局面になります。`,
    gameOver: "対局は終わりました。",
  },

  point: {
    empty: (point) => `${point}：空点。`,
    stone: (point, color) => `${point}：${side[color]}。`,
    group: (point, color, size, free) =>
      `${point}：${side[color]}${size}子、ダメは${free}つ${free === 1 ? "でアタリ" : ""}です。`,
    territory: (color, count) =>
      `${side[color]}地${count}目。${side[color]}石だけに囲まれています。`,
    withDead: "死に石は先に取り上げます。",
    marked: (color) => `棋譜では${side[color]}地とされています。`,
    shared: "黒にも白にも接しているので、どちらの地でもありません。",
    untouched: "どの石にも接していないので、どちらの地でもありません。",
    sekiEye: "周りの石に二眼がなく、セキと同じで地になりません。",
    falseEye: "欠け眼で、いずれツグため地になりません。",
    gap: (color) => `${side[color]}の境界がここで開いています。`,
    markedDead: "死に石としています。",
    markedAlive: "生きとしています。",
    fate: {
      "two-eyes": "二眼があり、生きています。",
      enclosed: "二眼のある石に囲まれ、死んでいます。",
      seki: "セキのようです。どちらからも手を出せません。",
      "likely-alive": "生きているようです。",
      "likely-dead": "死んでいるようです。二眼を作ることも逃げることもできません。",
      unsure: "死活は不明です。打って確かめましょう。",
    },
  },

  ending: {
    result,
    inStones: (count) => `中国式では${count}子の差です。`,
    byCapture: (color, count) => `${side[color]}が${count}子を取って勝ちました。`,
    youWon: "あなたの勝ちです！",
    computerWon: "コンピュータの勝ちです。",
    judging: "死に石を調べています…",
    bothPassed: "双方がパスしました。",
    lead: (color, margin) =>
      color ? `このままなら${side[color]}の${points(margin)}勝ちです。` : "このままなら持碁です。",
    check: "石を選んで死活を直し、結果を確定してください。",
    adjust: "石を選ぶと死活を切り替えられます。",
    byHand: "死に石を自動では判定できませんでした。",
    rough: "ネットワークを読み込めず、死に石の判定は大まかです。",
    inDoubt: "勝敗はまだ分かりません。",
    gaps: (color, names) => `${side[color]}の境界が${names.join("、")}で開いています。`,
    closeGaps: "そこは地になりません。対局を再開して閉じましょう。",
    premature: "双方がパスしましたが、盤の大半はまだ地になっていません。対局を再開しましょう。",
    unsure: "? の石は死活が不明です。打って確かめましょう。",
    early: "まだヨセが残っているかもしれません。対局を再開できます。",
    trial: "検討用の盤です。ここで打っても損はなく、あとで元に戻ります。",
    trialGoal: "問題の石を取るか、生きるかしてみましょう。",
    estimating: "形勢判断中…",
    estimate: (color, margin) =>
      color ? `形勢判断：${side[color]}が約${margin}目優勢です。` : "形勢判断：互角です。",
  },

  hint: {
    move: (point) => `ヒント：${point}はどうでしょう。`,
    pass: "ヒント：もう打つ所はありません。パスしましょう。",
  },

  sum: {
    tap: "数字をタップすると、盤上に表示します。",
    title: "計算",
    territory: "地",
    stones: "盤上の石",
    prisoners: "アゲハマ",
    dead: "取り上げた死に石",
    passStones: "パスの石",
    compensation: "置き石の分",
    komi: "コミ",
    total: "合計",
    countBy: "数え方",
    byTerritory: "日本式",
    byArea: "中国式",
    recount: "参考：",
  },

  players: {
    you: "あなた",
    prisoners: (count) => `アゲハマ ${count}`,
    captured: (count, target) => `取った石 ${count} / ${target}`,
    komi: (komi) => `コミ${points(komi)}`,
    computer: "コンピュータ",
    toPlay: "手番",
  },

  groups: {
    none: "石はありません",
    more: (count) => `残り${count}件を表示`,
    entry: (size, free) => `${size}子、ダメ${free}`,
  },

  overlays: {
    title: "盤上の表示",
    groups: "指した石のつながり",
    territory: "地",
    liberties: "ダメの数",
    atari: "アタリの石",
  },

  button: {
    more: "その他",
    groups: "石の群",
    pass: "パス",
    takeBack: "待った",
    undo: "元に戻す",
    redo: "やり直す",
    hint: "ヒント",
    estimate: "形勢判断",
    explain: "解説",
    resign: "投了",
    noResult: "無勝負にする",
    accept: "確定",
    resume: "対局再開",
    playOut: "打って確認",
    leaveTrial: "計算に戻る",
    count: "計算",
    closeCount: "計算を閉じる",
    playAgain: "もう一局",
    tryAgain: "もう一度",
    solution: "正解",
    first: "最初の手",
    previous: "前の手",
    next: "次の手",
    last: "最後の手",
    slider: "手数",
    comment: "解説",
    noComment: "この手に解説はありません。",
    nextComment: "次の解説へ",
    nextFork: "次の変化へ",
    tree: "変化図のツリー。上下キーで変化を切り替えます。",
    download: "保存",
    variation: (letter) => `変化${letter}`,
  },

  confirm: {
    resign: (color) => `${side[color]}は投了しますか？対局はそこで終わります。`,
    pass: (stones) => `置き石があと${stones}個残っています。パスすると置けなくなります。`,
    playOn: "打ち続ける",
  },

  problem: {
    open: (color) => `${side[color]}先。最善の手を見つけてください。`,
    goOn: (color) => `続けて${side[color]}番です。`,
    solved: "正解です！",
    failed: "失敗です。",
    wrong: "違います。",
    notGiven: "解答にある手ではありません。もう一度どうぞ。",
    showing: "これが正解図です。",
    noAnswer: "この問題には解答がありません。",
    nothingToSolve: "参考図です。",
  },

  collection: {
    round: (number) => `第${number}回戦`,
    game: "棋譜",
    place: (number, count) => `${number} / ${count}`,
    previous: "前の問題",
    next: "次の問題",
  },

  diagram: {
    at: (move, place) => `${move}（${place}）`,
    pass: (move) => `${move} パス`,
    stones: (color, names) => `${side[color]}：${names}。`,
  },

  edit: {
    setUp: "配置",
    play: "着手",
    tools: "道具",
    next: "次の手番",
    backToSetup: "配置に戻る",
    clear: "すべて消す",
    tool: {
      black: "黒石",
      white: "白石",
      erase: "消す",
      triangle: "三角",
      square: "四角",
      circle: "丸",
      cross: "バツ",
      letter: "文字",
      number: "数字",
      arrow: "矢印",
    },
    placeStones: (color) => `クリックかドラッグで${side[color]}石を置きます。`,
    erasing: "クリックかドラッグで消します。",
    marking: "選んだ所に印が付き、もう一度選ぶと消えます。",
    arrowStart: "矢印の始点を選んでください。",
    arrowEnd: "次に終点を選んでください。",
    noLiberties: (point) => `${point}の石にはダメがありません。対局なら取られています。`,
  },
};

export default ja;
