import type { ThemeMessages } from "../en/themes.ts";

const side = { black: "黑棋", white: "白棋" };
const rival = { black: "白棋", white: "黑棋" };

export const themes: ThemeMessages = {
  sets: {
    capture: {
      title: "吃子",
      about: "一块棋的最后一口气被堵住，就要被提掉。打吃时要选对方向，让对方无路可逃。",
    },
    escape: {
      title: "逃子",
      about: "气少的棋子很危险。可以长气逃出，也可以提掉包围它们的棋子。",
    },
    "double-atari": {
      title: "双打吃",
      about: "一手棋同时打吃两块棋，对方只能救一块。",
    },
    ladder: {
      title: "征子",
      about: "连续打吃，让对方始终不超过两口气。动手之前，先看看征子的路上有没有对方的棋子。",
    },
    net: {
      title: "枷吃",
      about: "枷吃不直接打吃，而是离开一点，把对方的出路全部封住。",
    },
    snapback: {
      title: "倒扑",
      about: "先送一颗子给对方吃。对方提子后只剩一口气，你再把它们全部提掉。",
    },
    connect: {
      title: "连接",
      about: "连在一起的棋子共用气。趁还没被切断，把弱子和强子连起来。",
    },
    cut: {
      title: "切断",
      about: "下在对方要连接的地方。被切断的棋子只能靠自己求活。",
    },
    race: {
      title: "对杀",
      about: "两块棋互相包围，只有一块能活。先数清双方的气，再从外气紧起。",
    },
    "make-eyes": {
      title: "做眼",
      about: "有两只眼的棋永远不会被吃。可以把眼位分成两半，也可以先扩大眼位。",
    },
    "kill-eyes": {
      title: "破眼",
      about: "被围住的棋做不出两只眼就是死棋。可以抢占做眼的要点，也可以从外面缩小眼位。",
    },
    "false-eyes": {
      title: "假眼",
      about: "围成眼的棋子如果会被打吃，这只眼迟早要自己填上，就是假眼。眼的真假要看眼角。",
    },
    "dead-shapes": {
      title: "大眼死活",
      about: "有些大眼被对方点在中心，就只能算一只眼。谁先占到这个要点，谁就决定这块棋的死活。",
    },
    borders: {
      title: "封闭边界",
      about: "只有被自己的棋子和棋盘边完全围住的地方才算地。停着之前，先找找有没有缺口。",
    },
    endgame: {
      title: "最后的官子",
      about: "最后的空点被填上后，棋子的气会变紧。停着之前，检查一下双方的边界有没有毛病。",
    },
    opening: {
      title: "布局",
      about: "先占角，再占边。多下在三线和四线上，不要和自己的棋子挤在一起。",
    },
    "needless-moves": {
      title: "多余的棋",
      about: "已经安全的棋不用再补，已经死掉的棋不用再吃。这样的棋几乎等于停一手。",
    },
    "letting-go": {
      title: "学会弃子",
      about: "往死棋里添子，只会死得更多。放下它们，去下还有价值的地方。",
    },
    "weak-groups": {
      title: "孤棋",
      about:
        "没有眼位、附近又没有援兵的棋是孤棋。先照顾自己的孤棋，或者攻击对方的孤棋，再去抢大场。",
    },
    "big-moves": {
      title: "棋的大小",
      about: "每一手棋都想一想：如果被对方先下到，会差多少？差得最多的地方就最大。",
    },
    corners: {
      title: "角上死活",
      about: "角上有两条边可以借用，但棋子也很容易气紧。每一手都要算到底。",
    },
    tesuji: {
      title: "手筋",
      about: "平常的下法不行时，就找找巧手：扑、挖，或者下在一路上。",
    },
    reducing: {
      title: "打入与侵消",
      about: "还没封口的地方不算实地。趁对方还没围好，打进去，或者从外面压缩它。",
    },
  },

  questions: {
    capture: (solver) => `${side[solver]}先下，吃掉标记的棋子。`,
    "capture-one": (solver) => `${side[solver]}先下，吃掉标记的两块棋中的一块。`,
    save: (solver) => `${side[solver]}先下，救出标记的棋子。`,
    connect: (solver) => `${side[solver]}先下，把标记的棋子安全连回。`,
    cut: (solver) => `${side[solver]}先下，切断并吃掉标记的棋子。`,
    race: (solver) => `${side[solver]}先下，赢下对杀，先吃掉标记的棋子。`,
    live: (solver) => `${side[solver]}先下，做活标记的这块棋。`,
    kill: (solver) => `${side[solver]}先下，杀死标记的这块棋。`,
    close: (solver) => `${side[solver]}先下，封好边界，守住${side[solver]}的全部地盘。`,
    defend: (solver) => `${side[solver]}先下，棋快下完了，补好${side[solver]}的毛病。`,
    exploit: (solver) => `${side[solver]}先下，棋快下完了，利用${rival[solver]}的毛病吃子。`,
    choose: (solver) => `${side[solver]}先下，哪一手最重要？`,
    tap: () => "请选出正确的点。",
    "tap-liberties": () => "带 △ 的棋子有哪些气？",
    "tap-group": () => "哪些棋子和带 △ 的棋子连成一块？",
    "tap-forbidden": (solver) => `哪些点是${side[solver]}的禁入点？`,
    "tap-territory": (owner) => `哪些点是${side[owner]}围住的空？`,
    "tap-dead": () => "哪些棋子是死子？",
    count: () => "一共有多少？",
  },

  remarks: {
    "last-liberty": "标记的棋子只剩一口气。黑棋堵住这口气，把它提掉。",
    extends: "标记的棋子被打吃了。黑棋长出一子，现在有三口气。",
    "double-atari": "这一手同时打吃两颗标记的棋子。",
    "saves-one": "白棋只能救其中一颗。",
    "takes-other": "黑棋提掉另一颗。",
    "starts-ladder": "黑棋打吃，把白子赶向边上。",
    "two-liberties": "白棋逃跑，但只有两口气。",
    "atari-again": "黑棋继续打吃，每次都迎头挡住。",
    "reaches-edge": "白棋逃到了边上，再也无路可走。",
    captures: "黑棋堵住最后一口气，把它们全部提掉。",
    net: "征子会撞上白棋的接应子，所以黑棋离开一点，同时封住两条出路。",
    pushes: "白棋往外冲，气却没有变多。",
    blocks: "黑棋挡住，同时打吃。",
    "throw-in": "黑棋扑进去打吃。这颗子会被提掉，它是诱饵。",
    "takes-bait": "白棋提掉它，自己却只剩一口气。",
    "snaps-back": "黑棋再下在同一点，提掉三颗白子。提的不止一颗，所以这不是打劫。",
    connects: "白棋正想在这里切断。现在黑子连成了一块，气很多。",
    cuts: "黑棋下在白棋要连接的地方。标记的棋子被断开，只剩两口气。",
    runs: "白棋想爬回去，可是来不及了。",
    "fills-liberty": "双方都是两口气，谁先动手谁赢。黑棋从外面紧白棋一口气。",
    "fills-too": "白棋也紧一口气。双方都被打吃，但轮到黑棋下。",
    "wins-race": "黑棋先提子，自己的棋也就得救了。",
    "two-eyes": "下在中间，眼位就分成了两只眼。白棋哪一只都不能下，黑棋活了。",
    "one-eye": "白棋下在这里就有两只眼。黑棋抢先占住，白棋只剩一只眼。",
    "false-eye": "黑棋占住眼角，围成这只眼的一颗白子就被打吃了。",
    "must-fill": "要救这颗子，白棋只能自己把眼填上。原来这是假眼。",
    "vital-point": "这五个点有一个中心，它和另外三个点相邻。黑棋点在这里。",
    "tries-to-divide": "白棋想把眼位分开。",
    "stays-one-eye": "黑棋不让它分开。白棋就算提掉这两颗子，也只有一只眼。",
    closes: "白棋本来可以从这个缺口钻进来。现在封好了，整个左边都是黑棋的地。",
    defends: "白棋下在这里就能吃子。黑棋补一手，花一目棋保住它们。",
    shrinks: "这块棋的眼位够做两只眼。黑棋先从外面缩小眼位。",
    "holds-line": "白棋挡住，守住剩下的眼位。",
    placement: "现在只剩一个要点。黑棋点在这里，白棋只有一只眼。",
    sacrifice: "黑棋先在白棋要连接的地方扑一子。",
    "loses-liberty": "白棋提掉它，却也紧了自己一口气。",
    "cannot-connect": "黑棋再打吃。白棋就算接上，整块棋还是被打吃，这叫接不归。",
    strengthens: "标记的棋子原本很弱。你抢在对方进攻之前补强了它们。",
    "leaves-weak": "还有更急的地方。对方抢先进攻，标记的棋子就危险了。",
    attacks: "标记的棋子很弱。趁它们还没安定，你抢先进攻。",
    "lets-settle": "这手棋错过了进攻的机会。对方抢先补棋，标记的棋子安全多了。",
    reduces: "对方正想在这一带围地。你抢先一步，把它变小了。",
    "lets-enclose": "这手棋价值较小。对方抢先一步，围到了更多的地。",
    encloses: "你抢在对方进来之前，守住了这一带。",
    "lets-in": "这手棋价值较小。本来可以属于你的地方，被对方抢先进来了。",
    biggest: "三个地方里，这里谁先下到，差别最大。",
    smaller: "这手棋价值较小。更重要的地方被对方抢走了。",
    "adds-to-dead": "标记的棋子已经很难活了，这手棋也救不了它们。重要的地方被对方抢走了。",
    "already-safe": "不下这手棋，标记的棋子也是安全的。重要的地方被对方抢走了。",
    "already-dead": "不下这手棋，标记的棋子也很难活。重要的地方被对方抢走了。",
    "empty-corner": "这个角还空着。角上有两条边可以借用，最容易围地。",
    "contests-corner": "对方在这个角上只有一颗子。你抢在对方守角之前下到这里。",
    "too-low": "布局阶段下得离边这么近，收获太小。更大的地方被对方抢走了。",
    "too-slow": "这手棋紧挨着自己的棋子，没占到多少新地方。更大的地方被对方抢走了。",
    "too-central": "中腹没有边可以借用，很难围地。更大的地方被对方抢走了。",
  },
};
