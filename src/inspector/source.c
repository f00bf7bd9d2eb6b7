/* Finds a call in the program's own source, and edits it to have another timing. */
#include "calls.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *act__source_of(sources *self, const char *file) {
    if (file != self->file && self->host->load) {
        long size = self->host->load(self->host->user, file, self->text, MOST_SOURCE_BYTES);
        self->text[size > 0 ? size : 0] = '\0';
        self->file = file;
    }
    return self->text;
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
    struct known_call *known = &self->known[(unsigned)call.line % KNOWN_CALLS];
    site last = known->site;
    if (last.file != call.file || last.call != call.call || last.line != call.line) {
        known->site = call;
        find_call(act__source_of(self, call.file), call, &known->which);
    }
    return known->which;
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

static void replace_number(phrase *call, int argument, double from, double to, writer *advice) {
    stretch old = act__argument(call->text, argument);
    if (!old.begin || is_near(from, to)) {
        return;
    }
    if (old.begin + strspn(old.begin, "0123456789.fF ") < old.end) {
        act__say(advice, "A number replaces %.*s, for all who use this line. ",
                 STRETCH(old.begin, old.end));
    }
    *call = act__phrase("%.*s%s%s", STRETCH(call->text, old.begin), act__number(to).text, old.end);
}

static phrase with_numbers(const char *call, const act_timing *from, const act_timing *to,
                           writer *advice) {
    phrase edited = act__phrase("%s", call);
    if (from->frequency > 0) {
        replace_number(&edited, -2, from->frequency, to->frequency, advice);
        replace_number(&edited, -1, from->damping, to->damping, advice);
    } else if (act__match(call, "act_keyframes") && !is_near(from->seconds, to->seconds)) {
        act__say(advice, "Multiply the keys' times by %.3g. ", to->seconds / from->seconds);
    } else {
        int argument = act__match(call, "act_shake(") ? -2 : -1;
        replace_number(&edited, argument, from->seconds, to->seconds, advice);
    }
    return edited;
}

static void say_eased(writer *out, const char *call, const act_timing *to) {
    if (to->has_bezier) {
        act__say(out, "act_ease_bezier(%s", call);
        for (int i = 0; i < 4; i++) {
            phrase number = act__number(to->bezier[i]);
            act__say(out, ", %s%s", number.text, strchr(number.text, '.') ? "f" : "");
        }
    } else {
        act__say(out, "act_ease(%s, ACT_EASE_", call);
        for (const char *at = act_easing_name(to->easing); *at; at++) {
            act__say(out, "%c", toupper((unsigned char)*at));
        }
    }
    act__say(out, ")");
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

phrase act__edit_call(sources *self, site call, const act_timing *from, const act_timing *to,
                      writer *out) {
    const char *source = act__source_of(self, call.file);
    stretch old = find_call(source, call, &(int){0});
    if (!old.begin) {
        source = call.call;
        old = (stretch){source, source + strlen(source)};
    }
    bool keeps_curve = act__is_same_curve(from, to);
    stretch replaced = keeps_curve ? old : with_its_easing(source, old);
    const char *line = replaced.begin;
    while (line > source && line[-1] != '\n') {
        line--;
    }
    phrase advice = {""};
    writer *advise = WRITER(advice.text);
    phrase edited = with_numbers(call.call, from, to, advise);
    act__say(out, "%.*s", STRETCH(line, replaced.begin));
    if (keeps_curve) {
        act__say(out, "%s", edited.text);
    } else {
        say_eased(out, edited.text, to);
    }
    act__say(out, "%.*s", (int)strcspn(replaced.end, "\r\n"), replaced.end);
    if (!keeps_curve && replaced.begin == old.begin && (from->easing || from->has_bezier)) {
        act__say(advise, "Remove the easing that it is given elsewhere: the last one set wins.");
    }
    return advice;
}
