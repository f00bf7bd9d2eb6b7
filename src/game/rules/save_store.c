/* The save is the first of save.txt, save-2.txt and so on that can be read or, failing that, the
   first that does not exist. A file that cannot be read is therefore never chosen, and so never
   overwritten. */
#include "game/rules/save_store.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FILE_LIMIT = 20
};

struct file_name {
    char text[24];
};

/* What looking through the folder came to. Files go by their numbers, from 1; 0 means none. */
struct survey {
    int chosen;
    int passed_over; /* the last unreadable file before the chosen one */
    enum save_reading why;
};

static struct file_name file_name(int number) {
    struct file_name name = {"save.txt"};
    if (number > 1) {
        snprintf(name.text, sizeof name.text, "save-%d.txt", number);
    }
    return name;
}

static enum save_reading read_file(const char *path, struct save *save) {
    struct problem unused;
    size_t size = 0;
    char *text = files_read(path, SAVE_MAX_BYTES, &size, &unused);
    enum save_reading reading = text ? save_parse(save, path, text, size, &unused) : SAVE_DAMAGED;
    free(text);
    return reading;
}

/* Fills in `save` if any file can be read. */
static struct survey survey_folder(const struct save_store *store, struct save *save) {
    struct survey survey = {0};
    for (int number = 1; number <= FILE_LIMIT; number++) {
        struct path path;
        struct problem unused;
        if (!path_join(&path, store->folder.text, file_name(number).text, &unused) ||
            !files_exist(path.text)) {
            survey.chosen = survey.chosen ? survey.chosen : number;
            continue;
        }
        enum save_reading reading = read_file(path.text, save);
        if (reading == SAVE_READ) {
            survey.chosen = number;
            break;
        }
        survey.passed_over = number;
        survey.why = reading;
    }
    return survey;
}

static bool tell_of_kept_file(struct survey survey, struct problem *notice) {
    problem_set(notice, "%s %s. It is kept as it is; ", file_name(survey.passed_over).text,
                survey.why == SAVE_TOO_NEW ? "is from a newer Lanebots" : "is damaged");
    if (survey.chosen == 0) {
        return problem_set(notice, "%sprogress will not be saved.", notice->text);
    }
    return problem_set(notice, "%sprogress goes to %s.", notice->text,
                       file_name(survey.chosen).text);
}

static bool find_folder(struct path *found, const char *given, struct problem *problem) {
    if (!given) {
        return files_preference_folder(found, problem);
    }
    return path_join(found, given[0] ? given : ".", "", problem);
}

bool save_store_open(struct save_store *store, const char *folder, struct save *save,
                     struct problem *notice) {
    *store = (struct save_store){0};
    save_reset(save);
    if (!find_folder(&store->folder, folder, notice)) {
        *store = (struct save_store){0};
        return problem_set(notice, "Progress will not be saved: %s", notice->text);
    }
    struct survey survey = survey_folder(store, save);
    store->file_number = survey.chosen;
    return survey.passed_over == 0 || tell_of_kept_file(survey, notice);
}

static bool write_file(const struct save_store *store, const struct save *save,
                       struct problem *problem) {
    if (store->file_number == 0) {
        return problem_set(problem, "the folder holds %d saves that cannot be read", FILE_LIMIT);
    }
    char text[SAVE_MAX_BYTES];
    size_t size = save_format(save, text);
    struct path path;
    return files_make_folder(store->folder.text, problem) &&
           path_join(&path, store->folder.text, file_name(store->file_number).text, problem) &&
           files_replace(path.text, text, size, problem);
}

bool save_store_write(struct save_store *store, const struct save *save, struct problem *notice) {
    if (store->folder.text[0] == '\0') {
        return true;
    }
    /* Look again, in case a newer version has written there since this one started. */
    struct save on_disk;
    struct survey survey = survey_folder(store, &on_disk);
    bool has_moved = survey.chosen != store->file_number && survey.passed_over != 0;
    store->file_number = survey.chosen;

    bool was_failing = store->failing;
    store->failing = !write_file(store, save, notice);
    if (store->failing) {
        problem_set(notice, "Could not save, but you can play on. %s", notice->text);
        return was_failing;
    }
    return !has_moved || tell_of_kept_file(survey, notice);
}
