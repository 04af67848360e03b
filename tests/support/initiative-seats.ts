/** A place in the initiative order, for tests of the rules. */
export const seat = (id, card = null, rest = {}) => ({
  id,
  name: id,
  actor: id,
  ordinal: 0,
  card,
  group: "",
  choice: "",
  spare: 0,
  swapped: 0,
  late: false,
  ...rest,
});

export const cards = (seats) => seats.map(({ card }) => card);
