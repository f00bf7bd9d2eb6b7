/* The save is the first of save.txt, save-2.txt and so on that can be read or, failing that, the
   first that does not exist. A file that cannot be read is therefore never chosen, and so never
   overwritten. */
#include "game/rules/save.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/system.h"

enum {
    FILE_LIMIT = 20
};

struct file_name {
    char text[24];
};

/* What looking through the folder came to. Files go by their numbers, from 1; 0 means none. */
struct survey {
    int chosen;
    int passed_over;    /* the last unreadable file before the chosen one */
    struct problem why; /* a sentence about that one */
};

static struct file_name file_name(int number) {
    struct file_name name = {"save.txt"};
    if (number > 1) {
        snprintf(name.text, sizeof name.text, "save-%d.txt", number);
    }
    return name;
}

static bool read_file(const char *path, int number, struct save *save, struct problem *why) {
    struct file_name name = file_name(number);
    struct problem cause;
    size_t size = 0;
    char *text = files_read(path, SAVE_MAX_BYTES, &size, &cause);
    if (!text) {
        /* The message begins with the whole path, which is too long for a notice. */
        size_t folder_length = strlen(path) - strlen(name.text);
        bool has_path = strncmp(cause.text, path, folder_length) == 0;
        return problem_set(why, "%s", cause.text + (has_path ? folder_length : 0));
    }
    enum save_reading reading = save_parse(save, name.text, text, size, &cause);
    free(text);
    if (reading == SAVE_DAMAGED && system_shows_files()) {
        return problem_set(why, "The save is damaged (%s)", cause.text);
    }
    return reading == SAVE_READ ||
           problem_set(why, "%s %s", system_shows_files() ? name.text : "Your save",
                       reading == SAVE_TOO_NEW ? "is from a newer Lanebots" : "is damaged");
}

static bool find_file(const struct save_store *store, int number, struct path *path) {
    struct problem unused;
    return path_join(path, store->folder.text, file_name(number).text, &unused) &&
           files_exist(path->text);
}

static uint64_t stamp_of(const struct save_store *store, int number) {
    struct path path;
    return find_file(store, number, &path) ? files_stamp(path.text) : 0;
}

/* Fills in `on_disk`, with a new player's save if no file can be read. */
static struct survey survey_folder(struct save_store *store) {
    struct survey survey = {0};
    for (int number = 1; number <= FILE_LIMIT; number++) {
        struct path path;
        if (!find_file(store, number, &path)) {
            survey.chosen = survey.chosen ? survey.chosen : number;
            continue;
        }
        store->stamp = files_stamp(path.text);
        if (read_file(path.text, number, &store->on_disk, &survey.why)) {
            survey.chosen = number;
            return survey;
        }
        survey.passed_over = number;
    }
    store->stamp = 0;
    save_reset(&store->on_disk);
    store->on_disk.settings = store->settings;
    return survey;
}

static bool tell_of_kept_file(const struct survey *survey, struct problem *notice) {
    problem_set(notice, "%s. It is kept as it is; ", survey->why.text);
    if (survey->chosen == 0) {
        return problem_set(notice, "%sprogress will not be saved.", notice->text);
    }
    return problem_set(notice, "%sprogress goes to %s.", notice->text,
                       system_shows_files() ? file_name(survey->chosen).text : "another");
}

static bool find_folder(struct path *found, const char *given, struct problem *problem) {
    if (!given) {
        return files_preference_folder(found, problem);
    }
    return path_join(found, given[0] ? given : ".", "", problem);
}

bool save_store_open(struct save_store *store, const char *folder, struct save *save,
                     struct problem *notice) {
    save_reset(save);
    store->settings = save->settings;
    store->failing = false;
    if (!find_folder(&store->folder, folder, notice)) {
        store->folder.text[0] = '\0';
        return problem_set(notice, "Progress will not be saved: %s", notice->text);
    }
    struct survey survey = survey_folder(store);
    *save = store->on_disk;
    store->file_number = survey.chosen;
    store->settings = save->settings;
    return survey.passed_over == 0 || tell_of_kept_file(&survey, notice);
}

/* Leaves both saves with the same records. Each keeps its own settings and level. */
static struct survey pool_records(struct save_store *store, struct save *save) {
    struct survey survey = survey_folder(store);
    save_merge(&store->on_disk, save);
    memcpy(save->records, store->on_disk.records, sizeof save->records);
    return survey;
}

void save_store_refresh(struct save_store *store, struct save *save) {
    if (store->file_number > 0 && stamp_of(store, store->file_number) != store->stamp) {
        pool_records(store, save);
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
static bool merge_and_write(struct save_store *store, struct save *save, struct survey *survey,
                            struct problem *problem) {
    *survey = pool_records(store, save);
    if (survey->chosen == 0) {
        return problem_set(problem, "the folder holds %d saves that cannot be read", FILE_LIMIT);
    }
    merge_settings(&store->on_disk.settings, store->settings, save->settings);
    store->on_disk.current_level = save->current_level;

    size_t size = save_format(&store->on_disk, store->text);
    struct path path;
    return path_join(&path, store->folder.text, file_name(survey->chosen).text, problem) &&
           files_replace(path.text, store->text, size, problem);
}

/* Games take turns by locking the first file's name, whichever file they go on to use. */
static bool write_in_turn(struct save_store *store, struct save *save, struct survey *survey,
                          struct problem *problem) {
    struct path first;
    if (!files_make_folder(store->folder.text, problem) ||
        !path_join(&first, store->folder.text, file_name(1).text, problem)) {
        return false;
    }
    struct file_lock *lock = files_lock(first.text, problem);
    bool is_written = lock && merge_and_write(store, save, survey, problem);
    files_unlock(lock);
    return is_written;
}

bool save_store_write(struct save_store *store, struct save *save, struct problem *notice) {
    if (store->folder.text[0] == '\0') {
        return true;
    }
    struct survey survey = {0};
    bool was_failing = store->failing;
    store->failing = !write_in_turn(store, save, &survey, notice);
    if (store->failing) {
        problem_set(notice, "Could not save, but you can play on. %s", notice->text);
        return was_failing;
    }
    bool has_moved = survey.chosen != store->file_number && survey.passed_over != 0;
    store->file_number = survey.chosen;
    store->settings = save->settings;
    for (int index = 0; index < LEVEL_COUNT; index++) {
        save->records[index].is_unsaved = false;
    }
    return !has_moved || tell_of_kept_file(&survey, notice);
}
