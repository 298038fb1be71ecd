import type { VerdictMessages } from "../en/verdicts.ts";

const name = { black: "흑", white: "백" };
const rival = { black: "백", white: "흑" };

export const verdicts: VerdictMessages = {
  check: "확인",
  chosen: (count) => `(${count}곳 선택)`,
  remarks: {
    notThere: () => "동그라미 친 자리를 보세요.",
    otherLiberties: ({ count, other }) => `그 자리는 활로가 ${other}개가 아니라 ${count}개입니다.`,
    notAtari: ({ count, pupil }) =>
      `${rival[pupil]}의 활로가 아직 ${count}개입니다. 단수는 하나만 남깁니다.`,
    ownAtari: ({ point, pupil }) => `내 돌이 단수라서 ${rival[pupil]}이 ${point}에 두어 따냅니다.`,
    took: ({ count }) => `${count}점을 따냈습니다.`,
    notTaken: () => "표시된 돌에 아직 활로가 있습니다.",
    libertyLeft: ({ point, pupil }) => `${rival[pupil]}은 ${point}에 활로가 남아 있습니다.`,
    ranOut: ({ point, count, pupil }) =>
      `${rival[pupil]}이 ${point}에 두면 활로가 ${count}개가 됩니다.`,
    apart: ({ point, pupil }) =>
      `표시된 돌이 이어지지 않았습니다.${point && ` ${rival[pupil]}이 ${point}에서 끊습니다.`}`,
    connects: ({ point, pupil }) =>
      `${rival[pupil]}은 ${point ? `${point}에 두어 연결합니다` : "끊어지지 않습니다"}.`,
    goOn: ({ point, pupil }) =>
      `좋습니다. ${rival[pupil]}은 ${point ? `${point}에 받습니다` : "한 수 쉽니다"}. 따낼 때까지 계속하세요.`,
    resists: ({ point, pupil }) => `좋습니다. ${rival[pupil]}이 ${point}에 둡니다. 계속하세요.`,
    escaped: ({ count, pupil }) => `${rival[pupil]}은 활로가 ${count}개가 되어 달아납니다.`,
    lostRace: ({ pupil }) => `${rival[pupil]}이 먼저 돌을 따냅니다.`,
    allEscaped: ({ pupil }) => `${rival[pupil]}의 돌이 모두 살아납니다.`,
    lives: ({ point, pupil }) =>
      `${rival[pupil]}은 ${point ? `${point}에 두어 삽니다` : "이미 살아 있습니다"}.`,
    lost: ({ point, pupil }) => `${rival[pupil]}이 ${point}에 두어 따냅니다.`,
    lostSlowly: ({ point, pupil }) =>
      point
        ? `${rival[pupil]}이 ${point}부터 두면 어떻게 받아도 잡힙니다.`
        : "이제 두 눈을 만들 자리가 없습니다.",
    ko: () => "이 수는 패가 됩니다.",
    stillOpen: ({ point, count, other, pupil }) =>
      `${point && `${rival[pupil]}이 ${point}에 들어옵니다. `}${other}집이 아니라 ${count}집입니다.`,
    filledOwn: ({ count, other }) => `자기 집을 메워서 ${other}집이 ${count}집이 되었습니다.`,
    gaveAway: ({ pupil }) => `${rival[pupil]}의 집 안에서는 살 수 없어 사석이 됩니다.`,

    notAsked: ({ point }) => `${point} 자리는 답이 아닙니다.`,
    missedPoint: ({ point }) => `${point} 자리가 빠졌습니다.`,
    takenPoint: ({ point }) => `${point}에는 돌이 있습니다. 활로는 빈 자리입니다.`,
    notBeside: ({ point }) => `${point} 자리는 활로가 아닙니다. 대각선은 세지 않습니다.`,
    missedLiberty: ({ point }) => `${point} 자리가 빠졌습니다. 선을 따라 바로 옆의 빈 자리입니다.`,
    notJoined: ({ point }) =>
      `${point}의 돌은 이어져 있지 않습니다. 같은 색 돌만 선을 따라 이어집니다.`,
    missedStone: ({ point }) => `${point}의 돌이 빠졌습니다. 선을 따라 이어져 있습니다.`,
    allowed: ({ point, count, other, pupil }) =>
      `${name[pupil]}은 ${point}에 둘 수 있습니다. ${other > 0 ? `${other}점을 따내고 ` : ""}활로가 ${count}개 있습니다.`,
    missedForbidden: ({ point }) => `${point} 자리가 빠졌습니다. 활로가 없고 따내는 돌도 없습니다.`,
    missedKo: ({ point }) => `${point} 자리가 빠졌습니다. 패는 바로 되따낼 수 없습니다.`,
    notTerritory: ({ point, side }) => `${point} 자리는 ${name[side]}의 집이 아닙니다.`,
    missedTerritory: ({ point, side }) =>
      `${point} 자리가 빠졌습니다. ${name[side]}만 둘러싸고 있습니다.`,
    hasEyes: ({ point }) => `${point}의 돌은 두 눈으로 살아 있습니다.`,
    hasRoom: ({ point }) => `${point}의 돌은 살아 있습니다. 두 눈을 만들 자리가 있습니다.`,
    inSeki: ({ point }) => `${point}의 돌은 빅으로 살아 있습니다. 먼저 두는 쪽이 잡힙니다.`,
    isDead: ({ point }) => `${point}의 돌이 빠졌습니다. 두 눈을 만들 수 없어 잡힙니다.`,

    number: ({ count }) => `답은 ${count}입니다.`,
    liberties: ({ count }) => `활로는 ${count}개입니다.`,
    groups: ({ side, count }) => `${name[side]}은 ${count}덩어리입니다.`,
    territory: ({ side, count }) => `${name[side]}은 ${count}집입니다.`,
    sum: ({ side, count }) => `${name[side]}은 모두 ${count}집입니다.`,
    lead: ({ tallies, count }) =>
      `흑 ${tallies.black.total}집, 백 ${tallies.white.total}집으로 ${count === 0 ? "무승부" : `${name[count > 0 ? "black" : "white"]} ${Math.abs(count)}집 승`}입니다.`,
  },
};
