/* Loads the guest, and makes links. */
#include "game/rules/link.h"

#include <stdlib.h>
#include <string.h>

#include "platform/files.h"
#include "platform/system.h"

bool guest_load(struct guest *guest, const char *path, struct problem *problem) {
    size_t size = 0;
    char *text = files_read(path, LEVEL_MAX_BYTES, &size, problem);
    bool is_loaded = text && level_parse(&guest->level, path, text, size, problem);
    if (is_loaded) {
        guest->is_from_file = true;
        guest->source.number = 0;
        memcpy(guest->source.level_text, text, size + 1);
    }
    free(text);
    return is_loaded;
}

bool guest_read_link(struct guest *guest, const char *text, const char *asset_folder,
                     struct problem *problem) {
    struct link *link = &guest->next_source;
    struct level *level = &guest->next_level;
    if (!link_read(link, text, problem)) {
        return false;
    }
    bool is_loaded =
        link->number > 0
            ? level_load_shipped(level, asset_folder, link->number, problem)
            : level_parse(level, "its level", link->level_text, strlen(link->level_text), problem);
    if (!is_loaded || !plan_is_allowed(&link->plan, &level->allowance, problem)) {
        return problem_set(problem, "This link cannot be played: %s", problem->text);
    }
    level->starting_plan = link->plan;
    return true;
}

void guest_accept_link(struct guest *guest) {
    guest->source = guest->next_source;
    guest->level = guest->next_level;
    guest->is_from_file = false;
}

const char *guest_link(struct guest *guest, int number, const struct plan *plan,
                       struct problem *problem) {
    const struct link *source = &guest->source;
    bool fits = link_write(guest->copied, system_page_address(), plan,
                           number > 0 ? number : source->number, source->level_text, problem);
    return fits ? guest->copied : NULL;
}
