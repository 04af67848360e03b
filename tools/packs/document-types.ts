/** The collection that prefixes the database keys of each kind of pack. */
export const COLLECTIONS: Record<string, string> = {
  Actor: "actors",
  Adventure: "adventures",
  Cards: "cards",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
  Playlist: "playlists",
  RollTable: "tables",
  Scene: "scenes",
};

export const PACK_TYPES = Object.keys(COLLECTIONS);

/** For each document type, the fields that list other documents, and the type of those. */
export const CHILDREN: Record<string, Record<string, string>> = {
  Actor: { items: "Item", effects: "ActiveEffect" },
  Adventure: {
    actors: "Actor",
    cards: "Cards",
    folders: "Folder",
    items: "Item",
    journal: "JournalEntry",
    macros: "Macro",
    playlists: "Playlist",
    scenes: "Scene",
    tables: "RollTable",
  },
  Cards: { cards: "Card" },
  Item: { effects: "ActiveEffect" },
  JournalEntry: { pages: "JournalEntryPage", categories: "JournalEntryCategory" },
  Playlist: { sounds: "PlaylistSound" },
  Region: { behaviors: "RegionBehavior" },
  RollTable: { results: "TableResult" },
  Scene: {
    drawings: "Drawing",
    lights: "AmbientLight",
    notes: "Note",
    regions: "Region",
    sounds: "AmbientSound",
    tiles: "Tile",
    tokens: "Token",
    walls: "Wall",
  },
};

/** What lies on a scene, and a playlist's sounds, have no `_stats` field. */
export const WITHOUT_STATS = new Set([...Object.values(CHILDREN.Scene ?? {}), "PlaylistSound"]);
