/* The kinds of tile, and their symbols in a level's map. example/run.c says what they become. */
#ifndef RULES_TILE_H
#define RULES_TILE_H

#include "game/rules/plan.h"

enum tile_kind {
    TILE_FLOOR,
    TILE_WALL,
    TILE_PAD,
    TILE_CRATE,
    TILE_BEAM,
    TILE_BLINKING_BEAM,
    TILE_PLATE,
    TILE_DOOR,
    TILE_SENSOR,
    TILE_KIND_COUNT
};

/* A symbol's position among those of its row is the tile's group. A to D are the robots, and a
 * map cannot hold a colon, a space or "//". */
static const struct {
    const char *symbols;
    enum tile_kind kind;
} LEGEND[] = {
    {".", TILE_FLOOR},         {"#", TILE_WALL},
    {"abcd", TILE_PAD},        {"x", TILE_CRATE},
    {"X", TILE_CRATE},         {"|", TILE_BEAM},
    {"-", TILE_BEAM},          {"123456789", TILE_BLINKING_BEAM},
    {"!", TILE_BLINKING_BEAM}, {"pqrs", TILE_PLATE},
    {"PQRS", TILE_DOOR},       {"=", TILE_DOOR},
    {"uvw", TILE_SENSOR},
};

struct tile {
    enum tile_kind kind;
    /* A pad's lane, a blinking beam's rhythm, or the circuit that joins plates to doors. */
    int group;
    /* Whether a beam or a door runs from top to bottom rather than from side to side. */
    bool upright;
    /* What it emits, if anything: a blinking beam as it goes dark; a sensor, a plate or a pad as a
       robot arrives on it; and a sensor as a drone does, too. */
    enum event_color event;
};

#endif
