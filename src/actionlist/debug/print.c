/* Printing a tree of actions as text. It uses only the public header, so it is also an example of
 * how to write a debugger of your own. */
#include "actionlist.h"

#include <stdarg.h>
#include <stdio.h>

typedef struct printer {
    char *buffer;
    size_t size;
    size_t length; /* of the whole text, whether it fits or not */
} printer;

#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 2, 3)))
#endif
static void
print_text(printer *out, const char *format, ...) {
    size_t room = out->length < out->size ? out->size - out->length : 0;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(room > 0 ? out->buffer + out->length : NULL, room, format, arguments);
    va_end(arguments);
    out->length += length > 0 ? (size_t)length : 0;
}

/* Such as: [2] slide in (move_by): running, blocking, 40%, menu.c:31 */
static void print_line(printer *out, act action) {
    static const char *const statuses[] = {"finished", "waiting", "running", "held", "paused"};
    act_info info = act_inspect(action);
    if (!act_is_null(act_parent(action))) {
        print_text(out, "[%d] ", info.lane);
    }
    const char *what = info.call ? info.call : info.type;
    if (info.name == info.type) {
        print_text(out, "%s", what);
    } else {
        print_text(out, "%s (%s)", info.name, what);
    }
    print_text(out, ": %s%s", statuses[info.status], info.blocking ? ", blocking" : "");
    if (info.started && info.progress >= 0) {
        print_text(out, ", %d%%", (int)(info.progress * 100 + 0.001f));
    }
    if (info.taken_over) {
        print_text(out, ", taken over");
    }
    if (info.file) {
        print_text(out, ", %s:%d", info.file, info.line);
    }
    print_text(out, "\n");
}

static void print_tree(printer *out, act action, int depth) {
    print_text(out, "%*s", 2 * depth, "");
    print_line(out, action);
    for (act child = act_first_child(action); !act_is_null(child);
         child = act_next_sibling(child)) {
        print_tree(out, child, depth + 1);
    }
}

size_t act_print(act action, char *buffer, size_t size) {
    printer out = {buffer, buffer ? size : 0, 0};
    print_text(&out, "%s", ""); /* so that the buffer holds a string, come what may */
    if (act_inspect(action).kind != ACT_KIND_NONE) {
        print_tree(&out, action, 0);
    }
    return out.length;
}
