/* A link carries cards, and perhaps a whole level, as one word of text that needs no server.
   docs/links.md describes it. */
#ifndef RULES_LINK_H
#define RULES_LINK_H

#include "game/rules/level.h"

enum {
    LINK_MAX_LENGTH = 32000 /* so that it fits on any command line */
};

/* A guest: a level from the player's own file or from a link. It is played as number 0, for which
   nothing is saved, so a link to a shipped level can touch neither the player's cards nor bests. */
struct guest {
    struct level level; /* a link's cards are its starting cards */
    bool is_from_file;
    int number;                     /* of the shipped level that it is; or 0, and then: */
    char text[LEVEL_MAX_BYTES + 1]; /* the level's file */
    char link[LINK_MAX_LENGTH + 1]; /* the last that was made */
};

/* It leaves the guest as it was if it fails. */
bool guest_load(struct guest *guest, const char *path, struct problem *problem);

/* If it fails, the guest is of no use, and the problem is a sentence for the player. */
bool guest_read_link(struct guest *guest, const char *text, const char *asset_folder,
                     struct problem *problem);

/* A link to some cards for a shipped level or, if `number` is 0, for the guest. It lasts until the
   next call. NULL if the level is too big. */
const char *guest_link(struct guest *guest, int number, const struct plan *plan,
                       struct problem *problem);

#endif
