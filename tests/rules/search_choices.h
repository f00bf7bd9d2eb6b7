/* What one lane can do in one beat, and the fewest cards that do it. For search.c. */
#ifndef TESTS_RULES_SEARCH_CHOICES_H
#define TESTS_RULES_SEARCH_CHOICES_H

#include "game/rules/board.h"

struct terms {
    const struct level *level;
    unsigned bans;
    int beat_limit;
    bool usable[CARD_KIND_COUNT];
    bool cards_are_free;
    /* From each tile to each robot's pad, with only the walls in the way. */
    int moves_to_pad[MAX_LANES][LEVEL_MAX_HEIGHT][LEVEL_MAX_WIDTH];
    int beats_to_pad[MAX_LANES][LEVEL_MAX_HEIGHT][LEVEL_MAX_WIDTH];
};

enum lane_mode {
    LANE_FREE,
    LANE_HELD, /* by a blocking Fade */
    LANE_EMPTY
};

struct robot_state {
    uint8_t x;
    uint8_t y;
    uint8_t fade_left;
    uint8_t was_faded; /* in the beat before; kept only where a ban needs it */
    uint8_t mode;
};

struct choice {
    struct intent intent;
    struct robot_state after;
    int cards;
    int cards_owed; /* no plan gets from here to the pad with fewer */
};

struct choices {
    struct choice items[9 * 3 * 2 + 1];
    int count;
};

void set_terms(struct terms *terms, const struct level *level, unsigned bans, int beat_limit);
void list_choices(const struct terms *terms, const struct board *board, int lane,
                  struct robot_state robot, struct choices *choices);

/* Appends the cards of a choice to a lane. */
void lay_choice(const struct terms *terms, const struct choice *choice, struct lane *lane);

#endif
