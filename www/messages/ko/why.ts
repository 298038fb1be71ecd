// Korean. A language model wrote these sentences, and no native speaker has checked them.

import type { Facts, WhyMessages } from "../en/why.ts";

const side = { black: "흑", white: "백" };

const where: Record<Facts["part"], string> = {
  "upper-left": "좌상",
  top: "상변",
  "upper-right": "우상",
  left: "좌변",
  center: "중앙",
  right: "우변",
  "lower-left": "좌하",
  bottom: "하변",
  "lower-right": "우하",
};

const PASS = "한 수 쉼";

const unanswered = ({ key, opponent }: Facts): string =>
  key && `${side[opponent]}의 ${key}에 받을 필요가 없었습니다. `;

const messages: WhyMessages = {
  why: {
    atari: ({ count, opponent }) =>
      `이 ${count}점은 단수라서 ${side[opponent]}이 따낼 수 있습니다.`,
    captured: ({ count, opponent }) => `이 ${count}점은 단수였고 ${side[opponent]}이 따냈습니다.`,
    "self-atari": ({ count, opponent }) =>
      `자충수라서 ${side[opponent]}이 이 ${count}점을 따낼 수 있습니다.`,
    "double-atari": ({ key, opponent }) =>
      `${side[opponent]}이 ${key}에 두면 양단수라서 한쪽만 살릴 수 있습니다.`,
    "caught-in-ladder": ({ count }) => `이 ${count}점은 축이라 달아날수록 손해입니다.`,
    "broken-ladder": () => "이 축은 성립하지 않아 돌이 달아납니다.",
    trapped: ({ count, opponent }) => `${side[opponent]}이 이 ${count}점을 잡을 수 있습니다.`,
    "one-eye": ({ opponent }) => `${side[opponent]}이 이 돌을 한 눈으로 만들 수 있습니다.`,
    "fills-eye": ({ color }) => `${side[color]}이 자기 눈을 메워서 이제 두 눈을 낼 수 없습니다.`,
    "missed-capture": ({ count, better }) => `${better}에 두면 이 ${count}점을 잡습니다.`,
    "missed-kill": ({ better }) => `${better}에 두면 이 돌은 한 눈뿐입니다.`,
    "open-border": ({ opponent }) => `경계가 열려 있어 ${side[opponent]}이 들어올 수 있습니다.`,
    "own-territory": ({ color }) => `${side[color]}이 자기 집을 메우는 수입니다.`,

    "cut-off": ({ count, key, opponent }) =>
      `${side[opponent]}이 ${key}에 두면 이 ${count}점은 아마 끊어집니다.`,
    "missed-connection": ({ count, better }) =>
      `${better}에 두면 이 ${count}점이 연결됩니다. 두지 않으면 아마 끊어집니다.`,
    "lost-race": ({ count }) => `이 ${count}점은 아마 수상전에서 집니다.`,
    dies: ({ count }) => `이 ${count}점은 아마 죽습니다.`,
    "left-weak": ({ count, opponent }) =>
      `이 ${count}점은 약한 채로 남아 아마 ${side[opponent]}에게 공격받습니다.`,
    "missed-cut": ({ count, better }) => `${better}에 두면 아마 이 ${count}점을 끊을 수 있습니다.`,
    "let-live": ({ count, better }) => `${better}에 두면 아마 이 ${count}점을 잡을 수 있습니다.`,
    "missed-attack": ({ count, better }) => `${better}에 두면 이 ${count}점은 아마 위험해집니다.`,
    hopeless: ({ count }) =>
      count === 1
        ? "이 돌은 여기서 아마 살 수 없습니다."
        : "아마 살릴 수 없는 돌에 보태는 수입니다.",
    "already-safe": (facts) => `${unanswered(facts)}이 ${facts.count}점은 아마 이미 안전했습니다.`,
    "already-dead": (facts) =>
      `${unanswered(facts)}이 ${facts.count}점은 아마 이미 죽어 있었습니다.`,
    "area-given-up": ({ key, opponent, part }) =>
      `아마 ${side[opponent]}이 ${key && `${key}에 두어 `}${where[part]}에서 이득을 봅니다.`,
    "missed-reduction": ({ better, opponent, part }) =>
      `${better}에 두면 아마 ${where[part]}의 ${side[opponent]} 집을 줄일 수 있습니다.`,
    "small-move": ({ better, part }) =>
      `작은 수입니다. ${better}에 두면 아마 ${where[part]}에서 더 얻습니다.`,
  },

  hint: {
    captures: "돌을 따냅니다.",
    saves: "단수에 몰린 돌을 살립니다.",
    atari: "단수를 칩니다.",
  },

  coach: { question: "정말 여기에 둘까요?", takeBack: "무르기", keep: "그대로 두기" },

  review: {
    topics: {
      atari: "단수",
      captured: "잡힘",
      "self-atari": "자충",
      "double-atari": "양단수",
      "caught-in-ladder": "축",
      "broken-ladder": "축",
      trapped: "잡힘",
      "one-eye": "한 눈",
      "fills-eye": "눈 메움",
      "missed-capture": "놓친 따냄",
      "missed-kill": "놓친 사활",
      "open-border": "열린 경계",
      "own-territory": "집 메움",
      "cut-off": "끊김",
      "missed-connection": "연결",
      "lost-race": "수상전",
      dies: "죽음",
      "left-weak": "약한 돌",
      "missed-cut": "놓친 끊음",
      "let-live": "놓친 사활",
      "missed-attack": "놓친 공격",
      hopeless: "죽은 돌",
      "already-safe": "이미 안전",
      "already-dead": "이미 죽음",
      "area-given-up": "집 손해",
      "missed-reduction": "삭감",
      "small-move": "작은 수",
    },
    played: (color, point, loss) =>
      `${side[color]}의 ${point ?? PASS}: ${loss ? `약 ${loss}집 손해입니다` : "실수입니다"}.`,
    better: (point) => `${point ? `${point}에 두는` : "한 수 쉬는"} 편이 나았습니다.`,
    bothMissed: (from, until, isCut) =>
      `${from}수부터 ${until}수까지 양쪽 모두 ${isCut ? "이 끊는 곳" : "이곳"}을 놓쳤습니다.`,
    oneMissed: (from, until, color) =>
      `${from}수부터 ${until}수까지 ${side[color]}은 이곳을 여러 번 놓쳤습니다.`,
    wellPlayed: (move, point) => `${move}수(${point})는 좋은 수였습니다.`,
    fine: (point) => `${point ?? PASS}: 무난한 수입니다.`,
    worth: (gain) => `한 수 쉬는 것보다 약 ${gain}집 이득입니다.`,
    otherwise: (sentence) => `두지 않으면 ${sentence}`,

    pass: PASS,
    after: (point) => `${point ?? PASS} 이후`,
    showLine: "수순 보기",
    lineMove: (number, color, point) => `${number} ${side[color]} ${point ?? PASS}`,
    comma: ", ",

    working: "대국을 살펴보는 중…",
    tooLong: "1,000수가 넘어서 해설할 수 없습니다.",
    close: "끝까지 미세한 바둑이었습니다.",
    ledThroughout: (color, most) =>
      `${side[color]}이 처음부터 앞섰고, 차이는 최대 ${most}집입니다.`,
    tookLead: (color, move, most) =>
      `${move}수까지는 팽팽했고, 그 뒤 ${side[color]}이 최대 ${most}집 앞섰습니다.`,
    overtook: (first, most, second, move) =>
      `${side[first]}이 최대 ${most}집 앞섰고, ${move}수에서 ${side[second]}이 역전했습니다.`,
    seesaw: (color, move) =>
      `형세가 오가다가 ${move}수에서 ${side[color]}이 마지막으로 역전했습니다.`,
    worst: (color, move, part, loss) =>
      `${side[color]}의 가장 큰 실수는 ${move}수${loss ? `로, ${part ? `${where[part]}에서 ` : ""}약 ${loss}집 손해` : ""}입니다.`,
    clean: (color) => `${side[color]}에게 뚜렷한 실수는 없습니다.`,
    guarded: (part) => `${where[part]}의 약한 돌을 돌보았습니다.`,
    attacked: (part) => `${where[part]}에 있는 상대의 약한 돌을 공격했습니다.`,

    graph: "형세의 흐름",
    scale: (color, lead) => `${side[color]} +${lead}`,
    lead: (color, lead) => (color ? `${side[color]}이 약 ${lead}집 앞섭니다.` : "거의 호각입니다."),
    atMove: (move) => (move === 0 ? "시작:" : `${move}수 이후:`),
    moments: "이 대국의 승부처",
    story: "요약",
    good: "좋은 수",
    mistake: "실수",
    whose: "실수를 볼 쪽",
    seeMove: (move) => `${move}수 보기`,

    candidates: (color) => `${side[color]}의 후보 수`,
    best: "최선",
    inGame: "실전",
    andThen: (moves) => `이어서 ${moves}`,
    answer: (color) => `${side[color]}의 수 두기`,
    play: (point) => (point ? `${point}에 두기` : PASS),
    ask: (point) => `${point ?? PASS}, 어떤가요?`,
    back: "돌아가기",
    hide: "해설 닫기",

    gamesMove: (point) =>
      point ? `실전의 수는 ${point}(✕)입니다.` : "실전에서는 한 수 쉬었습니다.",
    task: (color) => `${side[color]} 차례입니다. 더 좋은 수를 찾아보세요.`,
    weighing: "그 수를 살펴보는 중…",
    same: "실전에서 둔 수입니다.",
    found: "맞습니다, 바로 그 수입니다!",
    asGood: (point) => `네, ${point ?? PASS}만큼 좋은 수입니다.`,
    costly: (loss) => (loss ? `약 ${loss}집 손해입니다.` : "그 수는 안 됩니다."),
    answered: (color, point) => `${side[color]}은 ${point}에 받습니다.`,
    showAnswer: "정답 보기",
    nextMistake: "다음 실수",
  },
};

export default messages;
