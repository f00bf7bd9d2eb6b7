/* Keeps a save on disk without ever destroying one. No failure here stops play: a function that
   returns false has left a sentence in `notice` to show the player. */
#ifndef RULES_SAVE_STORE_H
#define RULES_SAVE_STORE_H

#include "game/rules/save.h"
#include "platform/files.h"

/* A store that is all zeros keeps nothing, and never complains. */
struct save_store {
    struct path folder;
    int file_number;          /* 1 for save.txt, 2 for save-2.txt */
    bool failing;             /* the last write failed, and the player has been told */
    uint64_t stamp;           /* of the file, when it was last read */
    struct settings settings; /* ours as of the last write, to tell which we have changed since */

    /* Room to work in, which is too much for a stack. */
    struct save on_disk;
    char text[SAVE_MAX_BYTES];
};

/* Loads the save from `folder`, or from the user's preference folder if that is NULL. `save` is
   always usable afterwards. A file that is damaged or from a newer version stays as it is, and
   progress goes to another beside it. */
bool save_store_open(struct save_store *store, const char *folder, struct save *save,
                     struct problem *notice);

/* Call it after every change. What another game has saved meanwhile is kept, and its records are
   brought into `save`. Of a string of failures, only the first returns false, so that a full disk
   is reported once and not at every card. */
bool save_store_write(struct save_store *store, struct save *save, struct problem *notice);

/* Brings in another game's records without writing. It costs little unless there are any. */
void save_store_refresh(struct save_store *store, struct save *save);

#endif
