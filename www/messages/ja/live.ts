import type { LiveMessages } from "../en/live.ts";

const FAULTS: Record<string, string> = {
  "no-room": "この対局はサーバーにありません。長く放置されて削除された可能性があります。",
  "no-seat": "このリンクは対局の席と一致しません。もう一度受け取り、全体をコピーしてください。",
  "bad-address":
    "このリンクは途中で切れているか、壊れています。もう一度受け取り、全体をコピーしてください。",
  "bad-log": "この対局には新しい Tengen が必要です。ページを再読み込みしてください。",
  unreachable: "サーバーが応答しません。接続を確認してください。",
  busy: "サーバーが混み合っています。少し待ってからお試しください。",
};

export const live: LiveMessages = {
  fault: (code) => FAULTS[code] ?? `サーバーに拒否されました（${code}）。`,
  offline: "接続が切れました。再接続しています…",
  offlineWithUnsent: "接続が切れました。つながり次第、操作を送信します。",
  sending: "送信中…",
  tooLate: "着手が届くのが遅れたため、打たれませんでした。",
  full: "この対局は長さの上限に達したため、終了することしかできません。",

  here: "在席",
  away: "離席",
  youPlay: { black: "あなたは黒番です。", white: "あなたは白番です。" },
  notJoined: "相手はまだ来ていません。",
  waitingFor: (name) => `${name}の着手を待っています。`,
  left: (name) => `${name}は退席したようです。待つことも、対局を終えることもできます。`,
  watching: "観戦中です。",
  lookingBack: (move, last) => `${move}手目（全${last}手）。`,
  short: "残り時間わずかです！",
  clock: { periods: (count) => `残り${count}回`, stones: (count) => `残り${count}手` },

  asks: {
    "take-back": (name) => `${name}が待ったを求めています。`,
    "no-result": (name) => `${name}が無勝負を提案しています。`,
    rematch: (name) => `${name}が再戦を希望しています。`,
  },
  youAsked: (name) => `${name}の返事を待っています。`,
  refused: (name) => `${name}は同意しませんでした。`,
  takenBack: "着手を戻しました。",
  agree: "はい",
  decline: "いいえ",

  counting: "対局者が計算しています。",
  accepted: (name) => `${name}はこの計算に同意しました。`,
  youAccepted: (name) => `同意しました。${name}を待っています。`,
  changedMarks: (name) => `${name}が死に石の印を変えました。`,
  resumed: (name) => `${name}が対局を再開しました。`,
  judgeLater: "3分以内に返事がなければ、Tengen に計算を任せられます。",
  mayJudge: "Tengen に死に石の判定と計算を任せられます。",
  judged: "一方から返事がなかったため、Tengen が死に石を判定しました。",
  settled: "先生が地の計算を確定しました。",
  estimated: "先生が対局を終了しました。結果は形勢判断によるものです。",
  called: "先生が対局を終了しました。",
  abandon: "この対局を無勝負で終えますか？",

  shared: {
    ended: "この碁盤の共有は終了しました。",
    wrongLink: "このリンクは碁盤と合いません。もう一度もらって、全体をコピーしてください。",
    following: "この碁盤を見ています。",
    moving: "あなたの着手はほかの人にも見えます。",
    back: "ライブの碁盤に戻る",
  },

  phrases: {
    hello: "お願いします！",
    "nice-move": "いい手ですね！",
    oops: "しまった！",
    "one-moment": "少しお待ちください。",
    "must-go": "すみません、失礼します。",
    thanks: "ありがとうございました！",
  },
  said: (name, phrase) => `${name}「${phrase}」`,

  say: "ひとこと",
  lookBack: "振り返る",
  backToGame: "対局に戻る",
  claim: "勝ちを申請",
  judge: "Tengen に任せる",
  rematch: "再戦",
  toRematch: "再戦へ",
};
