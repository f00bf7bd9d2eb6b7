#include "source.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MOST_SOURCE_BYTES (1 << 20)

const char *act__source_of(sources *self, const char *file) {
    if (!file || !self->host->load) {
        return "";
    }
    self->text = self->text ? self->text : calloc(1, MOST_SOURCE_BYTES + 1);
    if (self->text && file != self->file) {
        long size = self->host->load(self->host->user, file, self->text, MOST_SOURCE_BYTES);
        self->text[size > 0 ? size : 0] = '\0';
        self->file = file;
    }
    return self->text ? self->text : "";
}

/* Compilers disagree on the line of a call that spans several, so this takes the nearest. */
static stretch find_call(const char *source, site call, int *which) {
    stretch nearest = {0};
    int least = INT_MAX;
    int count = 0;
    int line = 1;
    for (const char *at = source; *at; line += *at++ == '\n') {
        const char *end = *at == call.call[0] ? act__match(at, call.call) : NULL;
        count += end != NULL;
        if (end && abs(line - call.line) < least) {
            least = abs(line - call.line);
            nearest = (stretch){at, end};
            *which = count;
        }
    }
    *which = count > 1 ? *which : 0;
    return nearest;
}

int act__which_call(sources *self, site call) {
    size_t slot = (size_t)call.line % (sizeof self->known / sizeof *self->known);
    site *known = &self->known[slot].site;
    if (known->file != call.file || known->call != call.call || known->line != call.line) {
        *known = call;
        find_call(act__source_of(self, call.file), call, &self->known[slot].which);
    }
    return self->known[slot].which;
}

/* ---- Timings ---- */

/* Text keeps six places, and the library whole ticks. */
static bool is_near(double a, double b) {
    return fabs(a - b) < 2e-6;
}

bool act__is_same_curve(const act_timing *a, const act_timing *b) {
    if (!a->has_bezier || !b->has_bezier) {
        return a->has_bezier == b->has_bezier && a->easing == b->easing;
    }
    return is_near(a->bezier[0], b->bezier[0]) && is_near(a->bezier[1], b->bezier[1]) &&
           is_near(a->bezier[2], b->bezier[2]) && is_near(a->bezier[3], b->bezier[3]);
}

bool act__is_same_timing(const act_timing *a, const act_timing *b) {
    if (a->frequency > 0 || b->frequency > 0) {
        return is_near(a->frequency, b->frequency) && is_near(a->damping, b->damping);
    }
    return is_near(a->seconds, b->seconds) && act__is_same_curve(a, b);
}

/* ---- Editing a call ---- */

/* Writes the text from `*at` up to an argument, and then a number in place of that. */
static void replace_number(const char **at, stretch argument, double from, double to, writer *out,
                           writer *advice) {
    if (!argument.begin || is_near(from, to)) {
        return;
    }
    act__say(out, "%.*s", (int)(argument.begin - *at), *at);
    act__say_number(out, to);
    *at = argument.end;
    if (argument.begin + strspn(argument.begin, "0123456789.fF ") < argument.end) {
        act__say(advice, "A number replaces %.*s, for all who use this line. ", STRETCH(argument));
    }
}

static void say_call(const char *call, const act_timing *from, const act_timing *to, writer *out,
                     writer *advice) {
    const char *rest = call;
    if (from->frequency > 0) {
        replace_number(&rest, act__argument(call, -2), from->frequency, to->frequency, out, advice);
        replace_number(&rest, act__argument(call, -1), from->damping, to->damping, out, advice);
    } else if (act__match(call, "act_keyframes") && !is_near(from->seconds, to->seconds)) {
        act__say(advice, "Multiply the keys' times by %.3g. ", to->seconds / from->seconds);
    } else {
        stretch seconds = act__argument(call, act__match(call, "act_shake(") ? -2 : -1);
        replace_number(&rest, seconds, from->seconds, to->seconds, out, advice);
    }
    act__say(out, "%s", rest);
}

static void say_curve(const act_timing *to, writer *out) {
    for (int i = 0; to->has_bezier && i < 4; i++) {
        act__say(out, ", ");
        size_t before = out->length;
        act__say_number(out, to->bezier[i]);
        act__say(out, "%s", before < out->size && strchr(out->buffer + before, '.') ? "f" : "");
    }
    act__say(out, "%s", to->has_bezier ? "" : ", ACT_EASE_");
    for (const char *at = act_easing_name(to->easing); !to->has_bezier && *at; at++) {
        act__say(out, "%c", toupper((unsigned char)*at));
    }
}

/* The act_ease, act_ease_bezier or the like that is directly around a call; or the call. */
static stretch with_its_easing(const char *source, stretch call) {
    const char *at = call.begin;
    while (at > source && (isspace((unsigned char)at[-1]) || at[-1] == '(')) {
        at--;
    }
    while (at > source && (isalnum((unsigned char)at[-1]) || at[-1] == '_')) {
        at--;
    }
    const char *end = strncmp(at, "act_ease", 8) == 0 ? act__argument(at, -1).end : NULL;
    return end && *end && end > call.end ? (stretch){at, end + 1} : call;
}

void act__edit_call(sources *self, site call, const act_timing *from, const act_timing *to,
                    writer *out, writer *advice) {
    const char *source = act__source_of(self, call.file);
    int which = 0;
    stretch old = find_call(source, call, &which);
    if (!old.begin) {
        source = call.call;
        old = (stretch){source, source + strlen(source)};
    }
    bool eases = !act__is_same_curve(from, to);
    stretch replaced = eases ? with_its_easing(source, old) : old;
    if (eases && replaced.begin == old.begin && !act__is_same_curve(from, &(act_timing){0})) {
        act__say(advice, "Remove the easing that it is given elsewhere: the last one set wins. ");
    }
    const char *line = replaced.begin;
    while (line > source && line[-1] != '\n') {
        line--;
    }
    act__say(out, "%.*s", (int)(replaced.begin - line), line);
    act__say(out, "%s", !eases ? "" : to->has_bezier ? "act_ease_bezier(" : "act_ease(");
    say_call(call.call, from, to, out, advice);
    if (eases) {
        say_curve(to, out);
        act__say(out, ")");
    }
    act__say(out, "%.*s", (int)strcspn(replaced.end, "\r\n"), replaced.end);
}
