import type { LiveMessages } from "../en/live.ts";

const FAULTS: Record<string, string> = {
  "no-room": "서버에 이 대국이 없습니다. 오래 두지 않아 삭제되었을 수 있습니다.",
  "no-seat": "이 링크는 대국의 자리와 맞지 않습니다. 다시 받아서 전체를 복사하세요.",
  "bad-address": "이 링크는 잘렸거나 손상되었습니다. 다시 받아서 전체를 복사하세요.",
  "bad-log": "이 대국에는 새 버전의 Tengen이 필요합니다. 페이지를 새로 고치세요.",
  unreachable: "서버가 응답하지 않습니다. 연결을 확인하세요.",
  busy: "서버가 지금 바쁩니다. 잠시 후 다시 시도하세요.",
};

export const live: LiveMessages = {
  fault: (code) => FAULTS[code] ?? `서버가 요청을 거부했습니다(${code}).`,
  offline: "연결이 끊겼습니다. 다시 연결하는 중…",
  offlineWithUnsent: "연결이 끊겼습니다. 연결되는 대로 전송합니다.",
  sending: "보내는 중…",
  tooLate: "착수가 너무 늦게 도착해 놓이지 않았습니다.",
  full: "이 대국은 길이 한도에 이르러 끝낼 수만 있습니다.",

  here: "접속 중",
  away: "자리 비움",
  youPlay: { black: "흑으로 둡니다.", white: "백으로 둡니다." },
  notJoined: "상대가 아직 들어오지 않았습니다.",
  waitingFor: (name) => `${name}의 착수를 기다립니다.`,
  left: (name) => `${name} 쪽이 떠난 것 같습니다. 기다리거나 대국을 끝낼 수 있습니다.`,
  watching: "관전 중입니다.",
  lookingBack: (move, last) => `${last}수 중 ${move}수.`,
  short: "시간이 얼마 없습니다!",
  clock: { periods: (count) => `${count}회 남음`, stones: (count) => `${count}수 남음` },

  asks: {
    "take-back": (name) => `${name} 쪽에서 무르기를 요청합니다.`,
    "no-result": (name) => `${name} 쪽에서 무효로 끝내자고 제안합니다.`,
    rematch: (name) => `${name} 쪽에서 재대국을 원합니다.`,
  },
  youAsked: (name) => `${name}의 답을 기다립니다.`,
  refused: (name) => `${name} 쪽에서 거절했습니다.`,
  takenBack: "수를 물렀습니다.",
  agree: "예",
  decline: "아니요",

  counting: "대국자들이 계가하고 있습니다.",
  accepted: (name) => `${name} 쪽에서 이 계가에 동의했습니다.`,
  youAccepted: (name) => `동의했습니다. ${name}의 동의를 기다립니다.`,
  changedMarks: (name) => `${name} 쪽에서 사석 표시를 바꿨습니다.`,
  resumed: (name) => `${name} 쪽에서 대국을 재개했습니다.`,
  judgeLater: "3분 안에 답이 없으면 Tengen에 계가를 맡길 수 있습니다.",
  mayJudge: "Tengen에 사석 판정과 계가를 맡길 수 있습니다.",
  judged: "한쪽이 답하지 않아 Tengen이 사석을 판정했습니다.",
  settled: "선생님이 계가를 확정했습니다.",
  estimated: "선생님이 대국을 끝냈습니다. 결과는 형세 판단에 따른 것입니다.",
  called: "선생님이 대국을 끝냈습니다.",
  abandon: "이 대국을 무효로 끝낼까요?",

  shared: {
    ended: "이 바둑판은 더 이상 공유되지 않습니다.",
    wrongLink: "이 링크는 바둑판과 맞지 않습니다. 다시 받아서 전체를 복사하세요.",
    following: "이 바둑판을 따라 보고 있습니다.",
    moving: "다른 사람도 내 착수를 봅니다.",
    back: "실시간 바둑판으로",
  },

  phrases: {
    hello: "잘 부탁드립니다!",
    "nice-move": "좋은 수네요!",
    oops: "앗!",
    "one-moment": "잠시만요.",
    "must-go": "죄송해요, 가 봐야 해요.",
    thanks: "잘 두었습니다!",
  },
  said: (name, phrase) => `${name}: “${phrase}”`,

  say: "말하기",
  lookBack: "돌아보기",
  backToGame: "대국으로 돌아가기",
  claim: "승리 신청",
  judge: "Tengen에 맡기기",
  rematch: "재대국",
  toRematch: "재대국으로 가기",
};
