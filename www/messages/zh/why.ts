import type { Facts, WhyMessages } from "../en/why.ts";

const side = { black: "黑棋", white: "白棋" };

const where: Record<Facts["part"], string> = {
  "upper-left": "左上",
  top: "上边",
  "upper-right": "右上",
  left: "左边",
  center: "中腹",
  right: "右边",
  "lower-left": "左下",
  bottom: "下边",
  "lower-right": "右下",
};

const unanswered = ({ key, opponent }: Facts): string =>
  key && `${side[opponent]}的 ${key} 不必应。`;
const move = (point: string | undefined): string => (point ? `下在 ${point} ` : "停一手");

const messages: WhyMessages = {
  why: {
    atari: ({ count, opponent }) => `这 ${count} 子正被打吃，${side[opponent]}可以提掉。`,
    captured: ({ count, opponent }) => `这 ${count} 子正被打吃，随后被${side[opponent]}提掉了。`,
    "self-atari": ({ count, opponent }) =>
      `这手棋让这 ${count} 子只剩一口气，${side[opponent]}可以提掉。`,
    "double-atari": ({ key, opponent }) => `${side[opponent]}可以在 ${key} 双打吃，只能救一边。`,
    "caught-in-ladder": ({ count }) => `这 ${count} 子已被征吃，越逃损失越大。`,
    "broken-ladder": () => "这个征子不成立，对方能逃出去。",
    trapped: ({ count, opponent }) => `${side[opponent]}能吃掉这 ${count} 子。`,
    "one-eye": ({ opponent }) => `${side[opponent]}能让这块棋最多只做出一只眼。`,
    "fills-eye": ({ color }) => `这手棋填了${side[color]}自己的眼，这块棋做不出两只眼了。`,
    "missed-capture": ({ count, better }) => `下在 ${better} 能吃掉这 ${count} 子。`,
    "missed-kill": ({ better }) => `下在 ${better}，这块棋最多只能做出一只眼。`,
    "open-border": ({ opponent }) => `这里的边界还没封好，${side[opponent]}可以冲进来。`,
    "own-territory": ({ color }) => `这手棋填了${side[color]}自己的空。`,

    "cut-off": ({ count, key, opponent }) =>
      `${side[opponent]}多半能在 ${key} 切断这 ${count} 子。`,
    "missed-connection": ({ count, better }) =>
      `下在 ${better} 能连回这 ${count} 子，否则多半会被切断。`,
    "lost-race": ({ count }) => `对杀中，这 ${count} 子多半会输。`,
    dies: ({ count }) => `这 ${count} 子多半会死。`,
    "left-weak": ({ count, opponent }) => `这 ${count} 子还很弱，多半会受到${side[opponent]}攻击。`,
    "missed-cut": ({ count, better }) => `下在 ${better} 多半能切断这 ${count} 子。`,
    "let-live": ({ count, better }) => `下在 ${better} 多半能杀掉这 ${count} 子。`,
    "missed-attack": ({ count, better }) => `下在 ${better}，这 ${count} 子多半会很危险。`,
    hopeless: ({ count }) =>
      count === 1 ? "这颗子在这里多半活不了。" : "这些子多半已经死了，再下只是多送一子。",
    "already-safe": (facts) => `${unanswered(facts)}这 ${facts.count} 子多半本来就是安全的。`,
    "already-dead": (facts) => `${unanswered(facts)}这 ${facts.count} 子多半本来就是死棋。`,
    "area-given-up": ({ key, opponent, part }) =>
      `${side[opponent]}${key && `下在 ${key}，`}多半会在${where[part]}得利。`,
    "missed-reduction": ({ better, opponent, part }) =>
      `下在 ${better} 多半能削减${side[opponent]}${where[part]}的空。`,
    "small-move": ({ better, part }) =>
      `这手棋太小。下在 ${better}，多半能在${where[part]}得到更多。`,
  },

  hint: {
    captures: "这手棋能提子。",
    saves: "这手棋能救出被打吃的棋。",
    atari: "这手棋是打吃。",
  },

  coach: {
    question: "确定要这样下吗？",
    takeBack: "悔棋重下",
    keep: "就这样下",
  },

  review: {
    topics: {
      atari: "被打吃",
      captured: "被提",
      "self-atari": "自紧气",
      "double-atari": "双打吃",
      "caught-in-ladder": "征子",
      "broken-ladder": "征子",
      trapped: "被吃",
      "one-eye": "一只眼",
      "fills-eye": "自填眼",
      "missed-capture": "漏吃",
      "missed-kill": "漏杀",
      "open-border": "未封口",
      "own-territory": "自填空",
      "cut-off": "被切断",
      "missed-connection": "未连接",
      "lost-race": "对杀",
      dies: "死棋",
      "left-weak": "弱棋",
      "missed-cut": "漏断",
      "let-live": "漏杀",
      "missed-attack": "未攻击",
      hopeless: "送死",
      "already-safe": "不必补",
      "already-dead": "不必吃",
      "area-given-up": "损空",
      "missed-reduction": "未消空",
      "small-move": "太小",
    },
    played: (color, point, loss) =>
      `${side[color]}${point ? `下在 ${point}` : "停了一手"}，${loss ? `损失约 ${loss} 目` : "是失误"}。`,
    better: (point) => `${move(point)}更好。`,
    bothMissed: (from, until, isCut) =>
      `从第 ${from} 手到第 ${until} 手，双方都没注意到${isCut ? "这个断点" : "这里"}。`,
    oneMissed: (from, until, color) =>
      `从第 ${from} 手到第 ${until} 手，${side[color]}不止一次漏掉了这里。`,
    wellPlayed: (number, point) => `第 ${number} 手 ${point} 下得好。`,
    fine: (point) => `${move(point)}没有问题。`,
    worth: (gain) => `它比停一手多得约 ${gain} 目。`,
    otherwise: (sentence) => `如果不下，${sentence}`,

    pass: "停一手",
    after: (point) => (point ? `${point} 之后` : "停一手之后"),
    showLine: "演示变化",
    lineMove: (number, color, point) => `${number} ${side[color]} ${point ?? "停一手"}`,
    comma: "，",

    working: "正在查看整盘棋…",
    tooLong: "这盘棋超过 1,000 手，太长了，无法讲解。",
    close: "全局形势一直很接近。",
    ledThroughout: (color, most) => `${side[color]}从一开始就领先，最多领先 ${most} 目。`,
    tookLead: (color, number, most) =>
      `第 ${number} 手之前形势接近，此后${side[color]}最多领先 ${most} 目。`,
    overtook: (first, most, second, number) =>
      `${side[first]}一度领先 ${most} 目，${side[second]}在第 ${number} 手反超。`,
    seesaw: (color, number) => `双方交替领先，最后一次是${side[color]}在第 ${number} 手反超。`,
    worst: (color, number, part, loss) =>
      `${side[color]}最大的失误是第 ${number} 手${loss ? `，${part ? `在${where[part]}` : ""}损失约 ${loss} 目` : ""}。`,
    clean: (color) => `${side[color]}没有明显的失误。`,
    guarded: (part) => `它照顾了${where[part]}的弱棋。`,
    attacked: (part) => `它攻击了对方${where[part]}的弱棋。`,

    graph: "全局的形势变化",
    scale: (color, lead) => `${side[color]} +${lead}`,
    lead: (color, lead) => (color ? `${side[color]}领先约 ${lead} 目。` : "形势接近。"),
    atMove: (number) => (number === 0 ? "开局时：" : `第 ${number} 手之后：`),
    moments: "本局的关键处",
    story: "概述",
    good: "好棋",
    mistake: "失误",
    whose: "查看失误",
    seeMove: (number) => `看第 ${number} 手`,

    candidates: (color) => `${side[color]}的推荐着手`,
    best: "最佳",
    inGame: "实战",
    andThen: (moves) => `然后 ${moves}`,
    answer: (color) => `让${side[color]}应一手`,
    play: (point) => move(point).trim(),
    ask: (point) => `${point ? `${point} ` : "停一手"}怎么样？`,
    back: "返回",
    hide: "收起讲解",

    gamesMove: (point) => (point ? `实战下在 ${point}（✕）。` : "实战停了一手。"),
    task: (color) => `${side[color]}先，请找出更好的一手。`,
    weighing: "正在判断这手棋…",
    same: "这就是实战的那一手。",
    found: "对，就是这一手！",
    asGood: (point) => `对，这手棋和${point ? ` ${point} ` : "停一手"}差不多好。`,
    costly: (loss) => (loss ? `这样下损失约 ${loss} 目。` : "这样下不行。"),
    answered: (color, point) => `${side[color]}会下在 ${point}。`,
    showAnswer: "看答案",
    nextMistake: "下一处失误",
  },
};

export default messages;
