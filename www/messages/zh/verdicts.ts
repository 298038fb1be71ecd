import type { Color, Tally } from "../../generated/exercise.js";
import type { VerdictMessages } from "../en/verdicts.ts";

const name = { black: "黑棋", white: "白棋" };
const rival = { black: "白棋", white: "黑棋" };

function sum(color: Color, { territory, dead, prisoners, komi, total }: Tally): string {
  const extras = [
    dead + prisoners > 0 && ` + 提子 ${dead + prisoners}`,
    komi > 0 && ` + 贴目 ${komi}`,
  ].filter(Boolean);
  const result = extras.length > 0 ? `${extras.join("")} = ${total}` : "";
  return `${name[color]}：围空 ${territory}${result} 目。`;
}

export const verdicts: VerdictMessages = {
  check: "选好了",
  chosen: (count) => `（已选 ${count} 个）`,
  remarks: {
    notThere: () => "请看圈出的位置。",
    otherLiberties: ({ count, other }) => `下在这里有 ${count} 口气，不是 ${other} 口。`,
    notAtari: ({ count, pupil }) => `${rival[pupil]}还有 ${count} 口气。只剩一口气才叫打吃。`,
    ownAtari: ({ point, pupil }) => `你自己只剩一口气，${rival[pupil]}下在 ${point} 就把你提掉了。`,
    took: ({ count }) => `你提掉了 ${count} 颗子。`,
    notTaken: () => "带标记的棋子还有气。",
    libertyLeft: ({ point, pupil }) => `${rival[pupil]}在 ${point} 还有一口气，提不掉。`,
    ranOut: ({ point, count, pupil }) =>
      `${rival[pupil]}的最后一口气在 ${point}。${rival[pupil]}下在那里，就有了 ${count} 口气。`,
    apart: ({ point, pupil }) =>
      `带标记的棋子还没有连上${point && `，${rival[pupil]}在 ${point} 把它们切断了`}。`,
    connects: ({ point, pupil }) =>
      `${rival[pupil]}${point ? `下在 ${point} 就连上了` : "已经断不开了"}。`,
    goOn: ({ point, pupil }) =>
      `好棋。${rival[pupil]}${point ? `应在 ${point}` : "只好停一手"}。请接着下，直到提子。`,
    resists: ({ point, pupil }) => `好棋。${rival[pupil]}下在 ${point}。请接着下。`,
    escaped: ({ count, pupil }) => `请看：${rival[pupil]}逃出去了，有 ${count} 口气。`,
    lostRace: ({ pupil }) => `请看：${rival[pupil]}先把你的棋提掉了。`,
    allEscaped: ({ pupil }) => `请看：${rival[pupil]}的棋子都安全了。`,
    lives: ({ point, count, pupil }) =>
      `${rival[pupil]}${point ? `下在 ${point} 就` : "已经"}活了${count > 1 ? "，有两只眼" : "，再也吃不掉"}。`,
    lost: ({ point, pupil }) => `${rival[pupil]}下在 ${point}，把你的棋提掉了。`,
    lostSlowly: ({ point, pupil }) =>
      point
        ? `请看：${rival[pupil]}从 ${point} 下起，无论你怎么应，都会被吃掉。`
        : "你的棋已经做不出两只眼了。",
    ko: () => "这样下会成劫。",
    stillOpen: ({ point, count, other, pupil }) =>
      `${point && `${rival[pupil]}从缺口 ${point} 冲了进来。`}你围到 ${count} 目，不是 ${other} 目。`,
    filledOwn: ({ count, other }) => `这是填自己的空：原来有 ${other} 目，现在只剩 ${count} 目。`,
    gaveAway: ({ pupil }) => `这颗子孤零零地落在${rival[pupil]}的地里，活不了，等于白送一子。`,

    notAsked: ({ point }) => `${point} 不是要找的点。`,
    missedPoint: ({ point }) => `漏了 ${point}。`,
    takenPoint: ({ point }) => `${point} 上有棋子，而气一定是空点。`,
    notBeside: ({ point }) => `${point} 不是气：它没有沿着线紧挨这块棋。斜着的不算。`,
    missedLiberty: ({ point }) => `漏了 ${point}：它是空点，沿着线一步就到。`,
    notJoined: ({ point }) => `${point} 不属于这块棋。同色的棋子沿着线紧挨着，才算连接。`,
    missedStone: ({ point }) => `漏了 ${point}：它沿着线和这块棋连在一起。`,
    allowed: ({ point, count, other, pupil }) =>
      `${name[pupil]}可以下在 ${point}：${other > 0 ? `先提掉 ${other} 子，就` : "落子后还"}有 ${count} 口气。`,
    missedForbidden: ({ point, pupil }) =>
      `漏了 ${point}：${name[pupil]}下在那里没有气，又不能提子。`,
    missedKo: ({ point }) => `漏了 ${point}：劫不能马上提回。`,
    notTerritory: ({ point, side }) =>
      `${point} 不是${name[side]}的地。只有被${name[side]}单独围住的空点才算。`,
    missedTerritory: ({ point, side }) => `漏了 ${point}：围住它的只有${name[side]}。`,
    hasEyes: ({ point }) => `${point} 这块棋是活棋：它有两只眼。`,
    hasRoom: ({ point }) => `${point} 这块棋是活棋：它有足够的地方做出两只眼。`,
    inSeki: ({ point }) => `${point} 这块棋是双活。请看：谁去紧气，谁就被提掉。`,
    isDead: ({ point }) => `漏了圈出的 ${point}：它做不出两只眼，会被提掉。`,

    number: ({ count }) => `答案是 ${count}。`,
    liberties: ({ count }) => `一共有 ${count} 口气。`,
    groups: ({ side, count }) => `${name[side]}一共有 ${count} 块。`,
    territory: ({ side, count }) => `${name[side]}围了 ${count} 目。`,
    sum: ({ side, tallies }) => sum(side, tallies[side]),
    lead({ tallies, count }) {
      const result =
        count === 0 ? "和棋。" : `${name[count > 0 ? "black" : "white"]}胜 ${Math.abs(count)} 目。`;
      return `${sum("black", tallies.black)}${sum("white", tallies.white)}${result}`;
    },
  },
};
