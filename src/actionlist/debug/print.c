/* Printing a tree of actions as text. It uses only the public header, so it is also an example of
 * how to write a debugger of your own. */
#include "actionlist.h"

#include <stdio.h>
#include <string.h>

typedef struct printer {
    char *buffer;
    size_t size;
    size_t length; /* of the whole text, whether it fits or not */
} printer;

static void print_text(printer *out, const char *text) {
    if (out->length < out->size) {
        snprintf(out->buffer + out->length, out->size - out->length, "%s", text);
    }
    out->length += strlen(text);
}

static void print_number(printer *out, const char *before, int number, const char *after) {
    char digits[16];
    snprintf(digits, sizeof digits, "%d", number);
    print_text(out, before);
    print_text(out, digits);
    print_text(out, after);
}

/* Such as: [2] slide in (move_by): running, blocking, 40%, menu.c:31 */
static void print_line(printer *out, act action) {
    static const char *const statuses[] = {"finished", "waiting", "running", "held", "paused"};
    act_info info = act_inspect(action);
    if (!act_is_null(act_parent(action))) {
        print_number(out, "[", info.lane, "] ");
    }
    const char *what = info.call ? info.call : info.type;
    if (info.name == info.type) {
        print_text(out, what);
    } else {
        print_text(out, info.name);
        print_text(out, " (");
        print_text(out, what);
        print_text(out, ")");
    }
    print_text(out, ": ");
    print_text(out, statuses[info.status]);
    if (info.blocking) {
        print_text(out, ", blocking");
    }
    if (info.started && info.progress >= 0) {
        print_number(out, ", ", (int)(info.progress * 100 + 0.001f), "%");
    }
    if (info.taken_over) {
        print_text(out, ", taken over");
    }
    if (info.file) {
        print_text(out, ", ");
        print_text(out, info.file);
        print_number(out, ":", info.line, "");
    }
    print_text(out, "\n");
}

static void print_tree(printer *out, act action, int depth) {
    for (int i = 0; i < depth; i++) {
        print_text(out, "  ");
    }
    print_line(out, action);
    for (act child = act_first_child(action); !act_is_null(child);
         child = act_next_sibling(child)) {
        print_tree(out, child, depth + 1);
    }
}

size_t act_print(act action, char *buffer, size_t size) {
    printer out = {buffer, buffer ? size : 0, 0};
    print_text(&out, "");
    if (act_inspect(action).kind != ACT_KIND_NONE) {
        print_tree(&out, action, 0);
    }
    return out.length;
}
