// Usage: node server.js PORT MOVES_A_MATCH [FOLDER]. With a folder, matches are kept in FlatFile.
const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");

const [port, movesAMatch, folder] = process.argv.slice(2);
const HAND = 13;
const ROW = 6;
const STACK = 5;

// Brings an update to the size of Linko's. One constant string is the cheapest way to do that.
const FILLING = "x".repeat(700);

// Lay a card and draw one: far less work for the server than Linko's rules.
const shed = {
  name: "shed",
  minPlayers: 4,
  maxPlayers: 4,
  disableUndo: true, // or each move would keep a copy of the state
  turn: { minMoves: 1, maxMoves: 1 },

  setup({ ctx, random }) {
    const pile = random.Shuffle(Array.from({ length: 109 }, (_, n) => String((n % 13) + 1)));
    return {
      hands: ctx.playOrder.map(() => pile.splice(0, HAND)),
      stacks: ctx.playOrder.map(() => []),
      row: pile.splice(0, ROW),
      pile,
      // Matches differ in length, so that the tables do not all start anew at once.
      movesLeft: Math.ceil(Number(movesAMatch) * (0.5 + random.Number())),
    };
  },

  moves: {
    lay({ G, playerID }, card) {
      const hand = G.hands[playerID];
      const stack = G.stacks[playerID];
      const place = hand.indexOf(card);
      if (place < 0) return INVALID_MOVE;
      stack.push(card);
      hand[place] = stack.length > STACK ? stack.shift() : G.pile.pop();
      G.movesLeft -= 1;
    },
  },

  endIf: ({ G, ctx }) => (G.movesLeft ? undefined : { winner: ctx.currentPlayer }),

  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID] ?? null,
    handSizes: G.hands.map((hand) => hand.length),
    stacks: G.stacks,
    row: G.row,
    pileSize: G.pile.length,
    movesLeft: G.movesLeft,
    filling: FILLING,
  }),
};

const db = folder ? new FlatFile({ dir: folder }) : undefined;
Server({ games: [shed], db, origins: false }).run({
  port: { host: "127.0.0.1", port: Number(port) },
});
