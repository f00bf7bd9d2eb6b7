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

/* ---- guest.c ---- */

/* The guest: a level from the player's own file or from a link. It is played as number 0, for which
   nothing is saved, so a link to a shipped level can touch neither the player's cards nor bests. */
struct guest {
    struct level level; /* a link's cards are its starting cards */
    struct link source; /* what a link to it must carry */
    bool is_from_file;

    /* A link that has been read, and not accepted yet. */
    struct link next_source;
    struct level next_level;

    char pasted[LINK_MAX_LENGTH + 2]; /* with room to show that there was too much */
    char copied[LINK_MAX_LENGTH + 1];
};

/* It leaves the guest as it was if it fails. */
bool guest_load(struct guest *guest, const char *path, struct problem *problem);

/* Reading a link checks all of it, and changes nothing until it is accepted. */
bool guest_read_link(struct guest *guest, const char *text, const char *asset_folder,
                     struct problem *problem);
void guest_accept_link(struct guest *guest);

/* A link to some cards for a shipped level or, if `number` is 0, for the guest. It lasts until the
   next call. NULL if the level is too big. */
const char *guest_link(struct guest *guest, int number, const struct plan *plan,
                       struct problem *problem);

#endif
