#include "peek.h"

#include "inspector/state.h"

#include <string.h>

struct peek peek(act_inspector *inspector) {
    const bar *chosen = &inspector->chosen;
    struct peek seen = {inspector->list.count, inspector->source_site.file,
                        inspector->source_site.line, chosen->is_tunable, .value = chosen->value};
    if (inspector->view == VIEW_EDITOR) {
        act_timing tuned =
            act__tuned_timing(&inspector->tunings, chosen->who.site, &chosen->timing);
        act__edit_call(&inspector->tunings.sources, chosen->who.site, &chosen->timing, &tuned,
                       WRITER(seen.edited_line));
    }
    return seen;
}

act_rect peek_at_mark(const act_inspector *inspector, const char *name) {
    for (int i = 0; i < inspector->thing_count; i++) {
        if (strncmp(inspector->things[i].name, name, strlen(name)) == 0) {
            return inspector->things[i].rect;
        }
    }
    return (act_rect){0};
}
