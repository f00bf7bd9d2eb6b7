/* The top of the program: the few definitions that its cards and its board call for. */
#ifndef LISTING_HELPERS_H
#define LISTING_HELPERS_H

#include "game/listing/writer.h"
#include "game/rules/card.h"

/* Only what is needed is written, so the program is short and nothing in it goes unused. */
struct needs {
    bool cards[CARD_KIND_COUNT];
    bool colors[EVENT_COLOR_END];
    bool board_signals, stop;
};

void helpers_write(struct writer *writer, const struct needs *needs);

#endif
