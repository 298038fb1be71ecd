import type { VerdictMessages } from "../en/verdicts.ts";

const name = { black: "黒", white: "白" };
const rival = { black: "白", white: "黒" };

export const verdicts: VerdictMessages = {
  check: "答え合わせ",
  chosen: (count) => `（${count}か所）`,
  remarks: {
    notThere: () => "丸で囲んだ点を見てください。",
    otherLiberties: ({ count, other }) => `そこではダメが${other}個ではなく${count}個です。`,
    notAtari: ({ count, pupil }) =>
      `${rival[pupil]}のダメはまだ${count}個あります。アタリは残り1個です。`,
    ownAtari: ({ point, pupil }) => `自分の石がアタリで、${rival[pupil]}に${point}で取られます。`,
    took: ({ count }) => `${count}子を取りました。`,
    notTaken: () => "印の石にはまだダメがあります。",
    libertyLeft: ({ point, pupil }) => `${rival[pupil]}には${point}のダメが残っています。`,
    ranOut: ({ point, count, pupil }) =>
      `${rival[pupil]}は${point}に逃げて、ダメが${count}個になります。`,
    apart: ({ point, pupil }) =>
      `印の石はつながっていません。${point && `${rival[pupil]}に${point}で切られます。`}`,
    connects: ({ point, pupil }) =>
      `${rival[pupil]}は${point ? `${point}でつながります` : "もう切れません"}。`,
    goOn: ({ point, pupil }) =>
      `良い手です。${rival[pupil]}は${point || "パス"}。取るまで続けましょう。`,
    resists: ({ point, pupil }) => `良い手です。${rival[pupil]}は${point}。続けましょう。`,
    escaped: ({ count, pupil }) => `${rival[pupil]}はダメが${count}個になり、逃げ出します。`,
    lostRace: ({ pupil }) => `先に${rival[pupil]}に取られてしまいます。`,
    allEscaped: ({ pupil }) => `${rival[pupil]}の石はすべて助かります。`,
    lives: ({ point, pupil }) =>
      `${rival[pupil]}は${point ? `${point}で生きます` : "すでに生きています"}。`,
    lost: ({ point, pupil }) => `${rival[pupil]}に${point}で取られます。`,
    lostSlowly: ({ point, pupil }) =>
      point
        ? `${rival[pupil]}に${point}から打たれると、どう応じても取られます。`
        : "もう二眼を作る場所がありません。",
    ko: () => "この手はコウになります。",
    stillOpen: ({ point, count, other, pupil }) =>
      `${point && `${rival[pupil]}に${point}から入られます。`}地は${other}目ではなく${count}目です。`,
    filledOwn: ({ count, other }) => `自分の地を埋めて、${other}目が${count}目になりました。`,
    gaveAway: ({ pupil }) => `${rival[pupil]}の地の中では生きられず、アゲハマになります。`,

    notAsked: ({ point }) => `${point}は答えに入りません。`,
    missedPoint: ({ point }) => `${point}が抜けています。`,
    takenPoint: ({ point }) => `${point}には石があります。ダメは空いた点です。`,
    notBeside: ({ point }) => `${point}はダメではありません。ナナメは数えません。`,
    missedLiberty: ({ point }) => `${point}が抜けています。線でとなり合う空いた点です。`,
    notJoined: ({ point }) =>
      `${point}はつながっていません。同じ色で、線でとなり合う石だけがつながります。`,
    missedStone: ({ point }) => `${point}が抜けています。線でつながっています。`,
    allowed: ({ point, count, other, pupil }) =>
      `${name[pupil]}は${point}に打てます。${other > 0 ? `${other}子を取って、` : ""}ダメが${count}個あります。`,
    missedForbidden: ({ point }) => `${point}が抜けています。ダメがなく、石も取れません。`,
    missedKo: ({ point }) => `${point}が抜けています。コウはすぐには取り返せません。`,
    notTerritory: ({ point, side }) => `${point}は${name[side]}の地ではありません。`,
    missedTerritory: ({ point, side }) =>
      `${point}が抜けています。${name[side]}だけが囲んでいます。`,
    hasEyes: ({ point }) => `${point}の石は二眼で生きています。`,
    hasRoom: ({ point }) => `${point}の石は生きています。二眼を作る広さがあります。`,
    inSeki: ({ point }) => `${point}の石はセキで生きています。先に手を出した側が取られます。`,
    isDead: ({ point }) => `${point}の石が抜けています。二眼が作れず、取られます。`,

    number: ({ count }) => `答えは${count}です。`,
    liberties: ({ count }) => `ダメは${count}個です。`,
    groups: ({ side, count }) => `${name[side]}の石は${count}個のかたまりです。`,
    territory: ({ side, count }) => `${name[side]}の地は${count}目です。`,
    sum: ({ side, count }) => `${name[side]}は合計${count}目です。`,
    lead: ({ tallies, count }) =>
      `黒${tallies.black.total}目、白${tallies.white.total}目で、${count === 0 ? "持碁" : `${name[count > 0 ? "black" : "white"]}の${Math.abs(count)}目勝ち`}です。`,
  },
};
