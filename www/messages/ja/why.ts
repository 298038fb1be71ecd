// Japanese. A language model wrote these sentences, and no native speaker has checked them.

import type { Facts, WhyMessages } from "../en/why.ts";

const side = { black: "黒", white: "白" };

const where: Record<Facts["part"], string> = {
  "upper-left": "左上",
  top: "上辺",
  "upper-right": "右上",
  left: "左辺",
  center: "中央",
  right: "右辺",
  "lower-left": "左下",
  bottom: "下辺",
  "lower-right": "右下",
};

const unanswered = ({ key, opponent }: Facts): string =>
  key && `${side[opponent]}の${key}に受ける必要はありません。`;

const messages: WhyMessages = {
  why: {
    atari: ({ count, opponent }) => `この${count}子はアタリで、${side[opponent]}に取られます。`,
    captured: ({ count, opponent }) =>
      `この${count}子はアタリで、${side[opponent]}に取られました。`,
    "self-atari": ({ count, opponent }) =>
      `この手で${count}子が自らアタリになり、${side[opponent]}に取られます。`,
    "double-atari": ({ key, opponent }) =>
      `${side[opponent]}の${key}が両アタリで、片方しか助かりません。`,
    "caught-in-ladder": ({ count }) => `この${count}子はシチョウで、逃げるほど損です。`,
    "broken-ladder": () => "このシチョウは成立せず、逃げられます。",
    trapped: ({ count, opponent }) => `${side[opponent]}はこの${count}子を取れます。`,
    "one-eye": ({ opponent }) => `${side[opponent]}はこの石を一眼にできます。`,
    "fills-eye": ({ color }) => `${side[color]}が自分の眼をつぶす手で、もう二眼できません。`,
    "missed-capture": ({ count, better }) => `${better}でこの${count}子を取れます。`,
    "missed-kill": ({ better }) => `${better}でこの石は一眼になります。`,
    "open-border": ({ opponent }) => `境界が開いていて、${side[opponent]}に入られます。`,
    "own-territory": ({ color }) => `${side[color]}が自分の地を埋める手です。`,

    "cut-off": ({ count, key, opponent }) =>
      `${side[opponent]}の${key}で、この${count}子はおそらく切り離されます。`,
    "missed-connection": ({ count, better }) =>
      `${better}でこの${count}子がつながります。打たないとおそらく切られます。`,
    "lost-race": ({ count }) => `この${count}子はおそらく攻め合い負けです。`,
    dies: ({ count }) => `この${count}子はおそらく死にます。`,
    "left-weak": ({ count, opponent }) =>
      `この${count}子は弱いままで、おそらく${side[opponent]}に攻められます。`,
    "missed-cut": ({ count, better }) => `${better}でこの${count}子をおそらく切り離せます。`,
    "let-live": ({ count, better }) => `${better}でこの${count}子をおそらく殺せます。`,
    "missed-attack": ({ count, better }) => `${better}でこの${count}子はおそらく危なくなります。`,
    hopeless: ({ count }) =>
      count === 1
        ? "この石はここではおそらく生きられません。"
        : "おそらく助からない石に打ち足す手です。",
    "already-safe": (facts) => `${unanswered(facts)}この${facts.count}子はおそらくもう安全でした。`,
    "already-dead": (facts) =>
      `${unanswered(facts)}この${facts.count}子はおそらくもう死んでいました。`,
    "area-given-up": ({ key, opponent, part }) =>
      `おそらく${side[opponent]}が${key && `${key}から`}${where[part]}で得をします。`,
    "missed-reduction": ({ better, opponent, part }) =>
      `${better}で${where[part]}の${side[opponent]}地をおそらく減らせます。`,
    "small-move": ({ better, part }) =>
      `小さい手です。${better}ならおそらく${where[part]}でもっと得をします。`,
  },

  hint: {
    captures: "石を取れます。",
    saves: "アタリの石を助けます。",
    atari: "アタリになります。",
  },

  coach: { question: "本当にここでいいですか？", takeBack: "打ち直す", keep: "このまま打つ" },

  review: {
    topics: {
      atari: "アタリ",
      captured: "取られ",
      "self-atari": "自らアタリ",
      "double-atari": "両アタリ",
      "caught-in-ladder": "シチョウ",
      "broken-ladder": "シチョウ",
      trapped: "取られ",
      "one-eye": "一眼",
      "fills-eye": "眼つぶし",
      "missed-capture": "取り逃し",
      "missed-kill": "殺し損ね",
      "open-border": "境界",
      "own-territory": "地を埋める",
      "cut-off": "切断",
      "missed-connection": "連絡",
      "lost-race": "攻め合い",
      dies: "死に",
      "left-weak": "弱い石",
      "missed-cut": "切り逃し",
      "let-live": "殺し損ね",
      "missed-attack": "攻め逃し",
      hopeless: "持ち込み",
      "already-safe": "不要な守り",
      "already-dead": "不要な取り",
      "area-given-up": "地の損",
      "missed-reduction": "消し",
      "small-move": "小さい",
    },
    played: (color, point, loss) =>
      `${side[color]}の${point ?? "パス"}は${loss ? `約${loss}目の損` : "失着"}でした。`,
    better: (point) => `${point ?? "パス"}のほうが良い手でした。`,
    bothMissed: (from, until, isCut) =>
      `${from}手目から${until}手目まで、双方が${isCut ? "この切り" : "ここ"}を見落としました。`,
    oneMissed: (from, until, color) =>
      `${from}手目から${until}手目まで、${side[color]}は何度かここを見落としました。`,
    wellPlayed: (move, point) => `${move}手目の${point}は好手でした。`,
    fine: (point) => `ここで${point ?? "パス"}は悪くない手です。`,
    worth: (gain) => `パスより約${gain}目得です。`,
    otherwise: (sentence) => `打たないと、${sentence}`,

    pass: "パス",
    after: (point) => `${point ?? "パス"}のあと`,
    showLine: "手順を見る",
    lineMove: (number, color, point) => `${number} ${side[color]}${point ?? "パス"}`,
    comma: "、",

    working: "対局を調べています…",
    tooLong: "1,000手を超えるため、解説できません。",
    close: "最後まで細かい碁でした。",
    ledThroughout: (color, most) => `${side[color]}が最初から優勢で、差は最大${most}目でした。`,
    tookLead: (color, move, most) =>
      `${move}手目までは互角で、その後${side[color]}が最大${most}目リードしました。`,
    overtook: (first, most, second, move) =>
      `${side[first]}が最大${most}目リードし、${move}手目で${side[second]}が逆転しました。`,
    seesaw: (color, move) => `形勢は二転三転し、最後は${move}手目で${side[color]}が逆転しました。`,
    worst: (color, move, part, loss) =>
      `${side[color]}の最大の失着は${move}手目${loss ? `で、${part ? `${where[part]}で` : ""}約${loss}目の損` : ""}でした。`,
    clean: (color) => `${side[color]}にはっきりした失着はありません。`,
    guarded: (part) => `${where[part]}の弱い石を守りました。`,
    attacked: (part) => `${where[part]}の相手の弱い石を攻めました。`,

    graph: "形勢の推移",
    scale: (color, lead) => `${side[color]} +${lead}`,
    lead: (color, lead) =>
      color ? `${side[color]}が約${lead}目リードしています。` : "ほぼ互角です。",
    atMove: (move) => (move === 0 ? "開始時：" : `${move}手目のあと：`),
    moments: "この碁の勝負どころ",
    story: "まとめ",
    good: "好手",
    mistake: "失着",
    whose: "失着を見る側",
    seeMove: (move) => `${move}手目を見る`,

    candidates: (color) => `${side[color]}の候補手`,
    best: "最善",
    inGame: "実戦",
    andThen: (moves) => `続いて${moves}`,
    answer: (color) => `${side[color]}の手を打つ`,
    play: (point) => (point ? `${point}に打つ` : "パスする"),
    ask: (point) => `${point ?? "パス"}はどう？`,
    back: "戻る",
    hide: "解説を閉じる",

    gamesMove: (point) => (point ? `実戦は ${point}（✕）でした。` : "実戦はパスでした。"),
    task: (color) => `${side[color]}番です。もっと良い手を探してください。`,
    weighing: "その手を調べています…",
    same: "それは実戦の手です。",
    found: "正解です！",
    asGood: (point) => `はい、${point ?? "パス"}と同じくらい良い手です。`,
    costly: (loss) => (loss ? `それは約${loss}目の損です。` : "それはうまくいきません。"),
    answered: (color, point) => `${side[color]}は${point}に応じます。`,
    showAnswer: "答えを見る",
    nextMistake: "次の失着",
  },
};

export default messages;
