/* A link carries cards, and perhaps a whole level, as one word of text that needs no server.
   docs/links.md describes it. */
#ifndef RULES_LINK_H
#define RULES_LINK_H

#include "game/rules/level.h"

enum {
    LINK_MAX_LENGTH = 32000 /* so that it fits on any command line */
};

struct link {
    struct plan plan;
    int number;                           /* of a shipped level; or 0, and then: */
    char level_text[LEVEL_MAX_BYTES + 1]; /* the level's file */
};

/* `page` is the address that the link begins with, and may be empty. */
bool link_write(char text[LINK_MAX_LENGTH + 1], const char *page, const struct plan *plan,
                int number, const char *level_text, struct problem *problem);

/* The problem is a sentence for the player. It checks neither the level nor that the cards suit it.
 */
bool link_read(struct link *link, const char *text, struct problem *problem);

#endif
