import type { LiveMessages } from "../en/live.ts";

const FAULTS: Record<string, string> = {
  "no-room": "服务器上没有这盘棋，可能因长期无人对弈而被删除。",
  "no-seat": "这个链接对不上本局的座位。请重新索取，并完整复制。",
  "bad-address": "这个链接不完整或已损坏。请重新索取，并完整复制。",
  "bad-log": "这盘棋需要更新版本的天元。请刷新页面。",
  unreachable: "服务器没有响应。请检查网络。",
  busy: "服务器正忙，请稍后再试。",
};

export const live: LiveMessages = {
  fault: (code) => FAULTS[code] ?? `服务器拒绝了这个请求（${code}）。`,
  offline: "连接已断开，正在重试…",
  offlineWithUnsent: "连接已断开。恢复后会立即发送你的操作。",
  sending: "正在发送…",
  tooLate: "这手棋送到得太晚，没有下成。",
  full: "本局已达到长度上限，只能结束。",

  here: "在线",
  away: "离开",
  youPlay: { black: "你执黑。", white: "你执白。" },
  notJoined: "对方还没有进来。",
  waitingFor: (name) => `等待${name}落子。`,
  left: (name) => `${name}似乎已经离开。你可以继续等待，也可以结束对局。`,
  watching: "你正在观战。",
  lookingBack: (move, last) => `第 ${move} 手，共 ${last} 手。`,
  short: "时间不多了！",
  clock: { periods: (count) => `读秒 ${count} 次`, stones: (count) => `还需 ${count} 手` },

  asks: {
    "take-back": (name) => `${name}请求悔棋。`,
    "no-result": (name) => `${name}提议本局判为无胜负。`,
    rematch: (name) => `${name}想再下一局。`,
  },
  youAsked: (name) => `已向${name}提出请求，正在等待答复。`,
  refused: (name) => `${name}没有同意。`,
  takenBack: "已经悔棋。",
  agree: "同意",
  decline: "不同意",

  counting: "双方正在点目。",
  accepted: (name) => `${name}已确认这个结果。`,
  youAccepted: (name) => `你已确认，等待${name}确认。`,
  changedMarks: (name) => `${name}修改了死子标记。`,
  resumed: (name) => `${name}选择了继续对局。`,
  judgeLater: "若三分钟内没有答复，可以请天元完成点目。",
  mayJudge: "你可以请天元判定死子并完成点目。",
  judged: "一方没有答复，死子由天元判定。",
  settled: "老师裁定了点目结果。",
  estimated: "老师结束了这盘棋。胜负来自形势判断。",
  called: "老师结束了这盘棋。",
  abandon: "要结束本局并判为无胜负吗？",

  shared: {
    ended: "这个棋盘已停止共享。",
    wrongLink: "这个链接与棋盘不符。请重新索取，并完整复制。",
    following: "你正在跟随这个棋盘。",
    moving: "别人能看到你的落子。",
    back: "回到实时棋盘",
  },

  phrases: {
    hello: "请多指教！",
    "nice-move": "好棋！",
    oops: "哎呀！",
    "one-moment": "请稍等。",
    "must-go": "抱歉，我得走了。",
    thanks: "谢谢指教！",
  },
  said: (name, phrase) => `${name}：“${phrase}”`,

  say: "说话",
  lookBack: "回看",
  backToGame: "回到对局",
  claim: "申请判胜",
  judge: "请天元点目",
  rematch: "再下一局",
  toRematch: "进入下一局",
};
