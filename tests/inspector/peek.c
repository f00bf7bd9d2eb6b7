#include "peek.h"

#include "inspector/state.h"

#include <string.h>

struct peek peek(const act_inspector *inspector) {
    const track *chosen = inspector->selected.track;
    return (struct peek){inspector->list.count,         inspector->source_site.file,
                         inspector->source_site.line,   chosen && chosen->is_tunable,
                         chosen ? chosen->value : NULL, inspector->edited_line};
}

act_rect peek_at_mark(const act_inspector *inspector, const char *name) {
    for (int i = 0; i < inspector->mark_count; i++) {
        if (strncmp(inspector->marks[i].name, name, strlen(name)) == 0) {
            return inspector->marks[i].rect;
        }
    }
    return (act_rect){0};
}
