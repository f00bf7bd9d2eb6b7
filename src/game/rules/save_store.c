/* The save is the first of save.txt, save-2.txt and so on that can be read or, failing that, the
   first that does not exist. A file that cannot be read is therefore never chosen, and so never
   overwritten. */
#include "game/rules/save.h"

#include <stdlib.h>
#include <string.h>

#include "platform/system.h"

enum {
    FILE_LIMIT = 20
};

/* Files go by their numbers, from 1. */
static struct path path_of(const struct save_store *store, int number) {
    struct path path;
    struct buffer buffer = {path.text, sizeof path.text, 0};
    buffer_add(&buffer, number == 1 ? "%ssave.txt" : "%ssave-%d.txt", store->folder.text, number);
    return path;
}

/* A whole path is too long for a notice. */
static const char *without_folder(const struct save_store *store, const char *text) {
    size_t length = strlen(store->folder.text);
    return strncmp(text, store->folder.text, length) == 0 ? text + length : text;
}

static bool read_file(const struct save_store *store, const char *path, struct save *save,
                      struct problem *why) {
    const char *name = without_folder(store, path);
    struct problem cause;
    size_t size = 0;
    char *text = files_read(path, SAVE_MAX_BYTES, &size, &cause);
    if (!text) {
        return problem_set(why, "%s", without_folder(store, cause.text));
    }
    size = make_spaces_plain(text, size);
    enum save_reading reading = save_parse(save, name, text, size, &cause);
    free(text);
    if (reading == SAVE_DAMAGED && system_shows_files()) {
        return problem_set(why, "The save is damaged (%s)", cause.text);
    }
    return reading == SAVE_READ ||
           problem_set(why, "%s %s", system_shows_files() ? name : "Your save",
                       reading == SAVE_TOO_NEW ? "is from a newer Lanebots" : "is damaged");
}

/* Chooses the store's file and reads it. `why` is set only if a file has to be passed over. */
static void choose_file(struct save_store *store, struct save *found, struct problem *why) {
    store->file.text[0] = '\0';
    for (int number = 1; number <= FILE_LIMIT; number++) {
        struct path path = path_of(store, number);
        store->stamp = files_stamp(path.text);
        if (store->stamp != 0 && read_file(store, path.text, found, why)) {
            store->file = path;
            return;
        }
        if (store->stamp == 0 && store->file.text[0] == '\0') {
            store->file = path;
        }
    }
    store->stamp = 0;
    save_reset(found);
    found->settings = store->settings;
}

/* Leaves `save` and `on_disk` with the same records. Each keeps its own settings and level. */
static void pool_records(struct save_store *store, struct save *save, struct save *on_disk,
                         struct problem *notice) {
    notice->text[0] = '\0';
    choose_file(store, on_disk, notice);
    save_merge(on_disk, save);
    memcpy(save->records, on_disk->records, sizeof save->records);
    if (store->file.text[0] == '\0') {
        problem_set(notice, "%s. It is kept as it is; progress will not be saved.", notice->text);
    } else if (notice->text[0] != '\0') {
        problem_set(notice, "%s. It is kept as it is; progress goes to %s.", notice->text,
                    system_shows_files() ? without_folder(store, store->file.text) : "another");
    }
}

/* False if there is a notice, and it is not the one that the player was last given. */
static bool is_quiet(struct save_store *store, const struct problem *notice) {
    bool is_news = notice->text[0] != '\0' && strcmp(notice->text, store->told.text) != 0;
    store->told = *notice;
    return !is_news;
}

bool save_store_open(struct save_store *store, const char *folder, struct save *save,
                     struct problem *notice) {
    save_reset(save);
    *store = (struct save_store){.settings = save->settings};
    bool is_found = folder ? path_join(&store->folder, folder[0] ? folder : ".", "", notice)
                           : files_preference_folder(&store->folder, notice);
    if (!is_found || !path_join(&store->file, store->folder.text, "save-NN.txt", notice)) {
        *store = (struct save_store){0};
        return problem_set(notice, "Progress will not be saved: %s", notice->text);
    }
    struct save on_disk;
    pool_records(store, save, &on_disk, notice);
    *save = on_disk;
    store->settings = save->settings;
    return is_quiet(store, notice);
}

void save_store_refresh(struct save_store *store, struct save *save) {
    if (files_stamp(store->file.text) != store->stamp) {
        struct save on_disk;
        struct problem unused;
        pool_records(store, save, &on_disk, &unused);
    }
}

static void merge_settings(struct settings *theirs, struct settings before, struct settings ours) {
    if (ours.volume != before.volume) {
        theirs->volume = ours.volume;
    }
    if (ours.full_screen != before.full_screen) {
        theirs->full_screen = ours.full_screen;
    }
    if (ours.reduced_motion != before.reduced_motion) {
        theirs->reduced_motion = ours.reduced_motion;
    }
}

/* Another game may have written to the folder since this one last did, so read before writing. */
static bool merge_and_write(struct save_store *store, struct save *save, struct problem *notice) {
    struct save merged;
    pool_records(store, save, &merged, notice);
    if (store->file.text[0] == '\0') {
        return true; /* the notice says so */
    }
    merge_settings(&merged.settings, store->settings, save->settings);
    merged.current_level = save->current_level;

    char text[SAVE_MAX_BYTES];
    if (!files_replace(store->file.text, text, save_format(&merged, text), notice)) {
        return false;
    }
    store->settings = save->settings;
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        save->records[number].is_unsaved = false;
    }
    return true;
}

bool save_store_write(struct save_store *store, struct save *save, struct problem *notice) {
    if (store->folder.text[0] == '\0') {
        return true;
    }
    /* Games take turns by locking the first file's name, whichever file they go on to use. */
    struct path first = path_of(store, 1);
    bool has_folder = files_make_folder(store->folder.text, notice);
    struct file_lock *lock = has_folder ? files_lock(first.text, notice) : NULL;
    if (!lock || !merge_and_write(store, save, notice)) {
        problem_set(notice, "Could not save, but you can play on. %s", notice->text);
    }
    files_unlock(lock);
    return is_quiet(store, notice);
}
