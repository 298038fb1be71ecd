// Korean. A language model wrote these sentences, and no native speaker has checked them.

import type { OutcomeView } from "../../generated/board.js";
import type { BoardMessages } from "../en/board.ts";

const side = { black: "흑", white: "백" };

const CAUSES: Record<string, string> = {
  "fetch-failed": "기보를 받지 못했습니다",
  "wasm-failed": "프로그램을 불러오지 못했습니다",
  "unknown-format": "기보로 읽을 수 없습니다. SGF 파일을 사용하세요",
  malformed: "기보 형식이 잘못되었습니다",
  "bad-size": "바둑판은 1줄부터 25줄까지입니다",
  "not-go": "바둑 기보가 아닙니다",
  "too-large": "파일이 너무 큽니다",
  "mangled-content": "Markdown이 기보를 바꾸었습니다",
};

/** Players say 6집 반, and not 6.5집. */
function points(count: number): string {
  if (count % 1 !== 0.5) {
    return `${count}집`;
  }
  return count < 1 ? "반집" : `${count - 0.5}집 반`;
}

function result({ winner, by, margin }: OutcomeView): string {
  if (!winner) {
    return by === "void" ? "무효 대국입니다." : "무승부입니다.";
  }
  const how = {
    count: `${points(margin)} `,
    resignation: "불계",
    time: "시간",
    forfeit: "반칙",
    other: "",
    void: "",
  };
  return `${side[winner]} ${how[by]}승입니다.`;
}

const ko: BoardMessages = {
  tag: "ko",
  space: " ",
  side,
  board: (width, height) => `바둑판, ${width}×${height}줄`,
  keys: "방향키로 자리를 고르고 Enter로 둡니다.",
  reviewKeys: "방향키로 수순을 넘깁니다. Shift와 방향키로 자리를 고르고 Enter로 둡니다.",
  loading: "바둑판을 불러오는 중…",
  loadingEngine: "컴퓨터를 불러오는 중",
  engineFailed: "컴퓨터를 불러오지 못했습니다. 연결을 확인하고 다시 시도하세요.",
  browserTooOld: "브라우저가 오래되어 컴퓨터는 쓸 수 없지만, 둘이서는 둘 수 있습니다.",
  loadFailed: (reason) => `바둑판을 표시할 수 없습니다: ${reason}`,
  cause: ({ code, line, message }) =>
    `${line ? `${line}행: ` : ""}${CAUSES[code] ?? "설정이 잘못되었습니다"} (${message})`,

  move: {
    start: (color) => `${side[color]} 차례입니다. 줄이 만나는 곳에 두세요.`,
    youStart: (color) => `${side[color]}을 잡았습니다. 줄이 만나는 곳에 두세요.`,
    turn: (color) => `${side[color]} 차례입니다.`,
    yourTurn: "둘 차례입니다.",
    thinking: "컴퓨터가 생각하고 있습니다…",
    youCaptured: (count) => `${count}점을 따냈습니다.`,
    played: (color, point) => `${side[color]}이 ${point}에 두었습니다.`,
    captured: (color, point, count) => `${side[color]}이 ${point}에 두어 ${count}점을 따냈습니다.`,
    suicide: (color, point, count) =>
      `${side[color]}이 ${point}에 두어 자살수로 ${count}점을 잃었습니다.`,
    atari: (count) => `${count}점이 단수입니다.`,
    ko: (point) => `패입니다. ${point} 자리는 바로 되따낼 수 없습니다.`,
    passed: (color) => `${side[color]}이 한 수 쉬었습니다.`,
    secondPass: "한 번 더 쉬면 종국입니다.",
    freeStones: (count) => `흑이 접바둑 돌을 ${count}점 더 놓습니다.`,
    captureGoal: (count) => `먼저 ${count}점을 따내는 쪽이 이깁니다.`,
    cycle: (move) => `${move}수째와 같은 모양입니다. 서로 양보하지 않으면 무효입니다.`,
    onlyNeutral: "공배만 남은 것 같습니다. 한 수 쉬어도 됩니다.",
    onlyNeutralByArea: "공배만 남은 것 같습니다. 메운 뒤에 쉬세요.",
    tapAgain: (point) => `한 번 더 누르면 ${point}에 둡니다.`,
    numbered: (move) => `${move}수.`,
    variation: "참고도입니다.",
    beginning: "대국의 시작입니다.",
    cutOff: "파일이 여기에서 끊겼습니다.",
    illegal: "기보의 이 수는 반칙입니다.",
  },

  refusal: {
    occupied: (point) => `${point}에는 이미 돌이 있습니다.`,
    suicide: (point, count) =>
      `${point} 자리는 착수 금지입니다. ${count}점의 활로가 없어지고 따낼 돌도 없습니다.`,
    ko: (point, stone) =>
      `${point} 자리는 패입니다. 방금 ${stone}에서 따냈으니 먼저 다른 곳에 두세요.`,
    superko: (point, move) =>
      `${point} 자리는 동형 반복 금지입니다. ${move === 0 ? "처음과" : `${move}수째와`} 같은 모양이 됩니다.`,
    gameOver: "대국이 끝났습니다.",
  },

  point: {
    empty: (point) => `${point}: 빈 자리.`,
    stone: (point, color) => `${point}: ${side[color]}.`,
    group: (point, color, size, free) =>
      `${point}: ${side[color]} ${size}점, 활로 ${free}개${free === 1 ? ", 단수" : ""}.`,
    territory: (color, count) => `${side[color]} ${count}집: ${side[color]}돌만 둘러싸고 있습니다.`,
    withDead: "사석은 먼저 들어냅니다.",
    marked: (color) => `기보에 ${side[color]}의 집으로 표시되어 있습니다.`,
    shared: "흑과 백 모두에 닿아 있어 누구의 집도 아닙니다.",
    untouched: "어느 돌에도 닿지 않아 누구의 집도 아닙니다.",
    sekiEye: "둘러싼 돌에 두 눈이 없어, 빅처럼 집이 되지 않습니다.",
    falseEye: "결국 이어야 하는 옥집이라 집이 되지 않습니다.",
    gap: (color) => `${side[color]}의 경계가 여기서 열려 있습니다.`,
    markedDead: "사석으로 표시했습니다.",
    markedAlive: "산 돌로 표시했습니다.",
    fate: {
      "two-eyes": "두 눈이 있어 살았습니다.",
      enclosed: "두 눈이 난 돌에 갇혀 죽었습니다.",
      seki: "빅으로 보입니다. 어느 쪽도 잡으러 갈 수 없습니다.",
      "likely-alive": "산 것으로 보입니다.",
      "likely-dead": "죽은 것으로 보입니다. 두 눈을 낼 수도 달아날 수도 없습니다.",
      unsure: "사활이 불분명합니다. 놓아 보세요.",
    },
  },

  ending: {
    result,
    inStones: (count) => `중국식으로는 ${count}자 차이입니다.`,
    byCapture: (color, count) => `${side[color]}이 ${count}점을 따내어 이겼습니다.`,
    youWon: "이겼습니다!",
    computerWon: "컴퓨터가 이겼습니다.",
    judging: "사석을 찾고 있습니다…",
    bothPassed: "양쪽 모두 쉬었습니다.",
    lead: (color, margin) =>
      color ? `이대로면 ${side[color]} ${points(margin)} 승입니다.` : "이대로면 무승부입니다.",
    check: "돌을 골라 사활을 고친 뒤 계가를 확정하세요.",
    adjust: "돌을 고르면 사활이 바뀝니다.",
    byHand: "사석을 자동으로 찾지 못했습니다.",
    rough: "신경망을 불러오지 못해 사석 판정이 정확하지 않을 수 있습니다.",
    inDoubt: "아직 승패를 알 수 없습니다.",
    gaps: (color, names) => `${side[color]}의 경계가 ${names.join(", ")}에서 열려 있습니다.`,
    closeGaps: "그곳은 집이 되지 않습니다. 대국을 재개해 막으세요.",
    premature: "양쪽 모두 쉬었지만 판의 대부분이 아직 집이 아닙니다. 대국을 재개하세요.",
    unsure: "? 표시가 된 돌은 사활이 불분명합니다. 놓아 보세요.",
    early: "끝내기가 남았을 수 있습니다. 대국을 재개할 수 있습니다.",
    trial: "놓아 보는 판입니다. 여기서 두는 수는 손해가 없고, 나중에 되돌립니다.",
    trialGoal: "문제의 돌을 잡거나 살려 보세요.",
    estimating: "형세 판단 중…",
    estimate: (color, margin) =>
      color ? `형세 판단: ${side[color]}이 약 ${margin}집 우세합니다.` : "형세 판단: 팽팽합니다.",
  },

  hint: {
    move: (point) => `힌트: ${point}에 두어 보세요.`,
    pass: "힌트: 더 둘 곳이 없으니 한 수 쉬세요.",
  },

  sum: {
    tap: "숫자를 누르면 바둑판에 표시됩니다.",
    title: "계가",
    territory: "집",
    stones: "반상의 돌",
    prisoners: "따낸 돌",
    dead: "들어낸 사석",
    passStones: "쉼으로 받은 돌",
    compensation: "접바둑 보정",
    komi: "덤",
    total: "합계",
    countBy: "계가 방식",
    byTerritory: "한국식",
    byArea: "중국식",
    recount: "참고:",
  },

  players: {
    you: "나",
    prisoners: (count) => `따낸 돌 ${count}`,
    captured: (count, target) => `따낸 돌 ${count} / ${target}`,
    komi: (komi) => `덤 ${points(komi)}`,
    computer: "컴퓨터",
    toPlay: "둘 차례",
  },

  groups: {
    none: "돌이 없습니다",
    more: (count) => `${count}개 더 보기`,
    entry: (size, free) => `${size}점, 활로 ${free}`,
  },

  overlays: {
    title: "바둑판에 표시",
    groups: "가리킨 돌의 연결",
    territory: "집",
    liberties: "활로 수",
    atari: "단수에 몰린 돌",
  },

  button: {
    more: "더 보기",
    groups: "돌 무리",
    pass: "한 수 쉼",
    takeBack: "무르기",
    undo: "실행 취소",
    redo: "다시 실행",
    hint: "힌트",
    estimate: "형세 판단",
    explain: "해설",
    resign: "기권",
    noResult: "무효로 끝내기",
    accept: "확정",
    resume: "대국 재개",
    playOut: "놓아 보기",
    leaveTrial: "계가로 돌아가기",
    count: "계가",
    closeCount: "계가 닫기",
    playAgain: "한 판 더",
    tryAgain: "다시 하기",
    solution: "정해",
    first: "첫 수",
    previous: "이전 수",
    next: "다음 수",
    last: "마지막 수",
    slider: "수순",
    comment: "해설",
    noComment: "이 수에는 해설이 없습니다.",
    nextComment: "다음 해설로",
    nextFork: "다음 변화로",
    tree: "변화도 트리. 위아래 화살표 키로 변화를 바꿉니다.",
    download: "다운로드",
    variation: (letter) => `변화 ${letter}`,
  },

  confirm: {
    resign: (color) => `${side[color]}이 기권할까요? 대국이 끝납니다.`,
    pass: (stones) => `치석 ${stones}개를 아직 놓지 않았습니다. 패스하면 놓을 수 없습니다.`,
    playOn: "계속 두기",
  },

  problem: {
    open: (color) => `${side[color]}선. 최선의 수를 찾으세요.`,
    goOn: (color) => `계속 ${side[color]} 차례입니다.`,
    solved: "정답입니다!",
    failed: "실패입니다.",
    wrong: "틀렸습니다.",
    notGiven: "정답으로 제시된 수가 아닙니다. 다시 해 보세요.",
    showing: "정해도입니다.",
    noAnswer: "이 문제에는 정답이 기록되어 있지 않습니다.",
    nothingToSolve: "참고도입니다.",
  },

  collection: {
    round: (number) => `${number}라운드`,
    game: "기보",
    place: (number, count) => `${number} / ${count}`,
    previous: "이전 문제",
    next: "다음 문제",
  },

  diagram: {
    at: (move, place) => `${move}…${place}`,
    pass: (move) => `${move} 한 수 쉼`,
    stones: (color, names) => `${side[color]}: ${names}.`,
  },

  edit: {
    setUp: "배치",
    play: "착수",
    tools: "도구",
    next: "다음 차례",
    backToSetup: "배치로 돌아가기",
    clear: "모두 지우기",
    tool: {
      black: "흑돌",
      white: "백돌",
      erase: "지우기",
      triangle: "세모",
      square: "네모",
      circle: "동그라미",
      cross: "가위표",
      letter: "문자",
      number: "숫자",
      arrow: "화살표",
    },
    placeStones: (color) => `누르거나 끌어서 ${side[color]}돌을 놓습니다.`,
    erasing: "누르거나 끌어서 지웁니다.",
    marking: "자리를 고르면 표시되고, 다시 고르면 지워집니다.",
    arrowStart: "화살표가 시작할 곳을 고르세요.",
    arrowEnd: "이제 가리킬 곳을 고르세요.",
    noLiberties: (point) => `${point}의 돌에는 활로가 없습니다. 대국이라면 이미 따냈을 돌입니다.`,
  },
};

export default ko;
