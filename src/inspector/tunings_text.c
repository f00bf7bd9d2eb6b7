/* Tunings as text, which people edit. docs/inspector.md gives the format. */
#include "tunings.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* clang-format off */
enum field { FIELD_VERSION, FIELD_FILE, FIELD_CALL, FIELD_WHICH, FIELD_FROM, FIELD_TO, FIELDS };
/* clang-format on */
static const char *const field_names[FIELDS] = {"version", "file", "call", "which", "from", "to"};

typedef struct reading {
    tuning all[MOST_TUNINGS];
    int count;
    int line, first_line; /* that of the tuning's `file` */
    bool has[FIELDS], to_has_curve;
} reading;

/* ---- Values. Here and below, a function returns what is wrong, or NULL. ---- */

/* Words are told apart by their letters alone, so "ACT_EASE_OUT_BACK" may be "out back". */
static bool take_word(const char **at, const char *word) {
    const char *end = *at;
    for (; *word; word += *word == '_' ? 2 : 1) {
        end += end == *at || *word == '_' ? strspn(end, " \t_-,") : 0;
        if (tolower((unsigned char)*end++) != (*word == '_' ? word[1] : *word)) {
            return false;
        }
    }
    *at = isalpha((unsigned char)*end) ? *at : end;
    return *at == end;
}

/* Not strtod, which follows the game's locale. */
static bool take_number(const char **at, double *number) {
    const char *end = *at + strspn(*at, " \t,(");
    double scale = *end == '-' ? -1 : 1;
    double digits = 0;
    int count = 0;
    end += *end == '-' || *end == '+';
    for (bool is_fraction = false; isdigit((unsigned char)*end) || (*end == '.' && !is_fraction);) {
        scale *= is_fraction ? 10 : 1;
        digits = *end == '.' ? digits : 10 * digits + (*end - '0');
        count += *end != '.';
        is_fraction |= *end++ == '.';
    }
    *number = digits / scale;
    *at = end + (*end == 'f' || *end == 'F');
    return count > 0 && count < 20 && *end != '.';
}

static bool is_over(const char *at) {
    return at[strspn(at, " \t)")] == '\0';
}

static const char *read_curve(const char *at, act_timing *timing) {
    take_word(&at, "act");
    take_word(&at, "ease");
    timing->has_bezier = take_word(&at, "bezier") || take_word(&at, "cubic_bezier");
    for (int i = 0; timing->has_bezier && i < 4; i++) {
        double number = 0;
        double most = i % 2 == 0 ? 1 : 100;
        if (!take_number(&at, &number) || number > most || number < (i % 2 == 0 ? 0 : -most)) {
            return "a bezier is x1, y1, x2, y2, with each x in 0..1 and each y in -100..100";
        }
        timing->bezier[i] = (float)number;
    }
    while (!timing->has_bezier && !take_word(&at, act_easing_name(timing->easing))) {
        timing->easing = (act_easing)(timing->easing + 1);
        if (timing->easing == ACT_EASING_COUNT) {
            return "unknown easing: write one such as out_back, or bezier(x1, y1, x2, y2)";
        }
    }
    return is_over(at) ? NULL : "there is more after the easing";
}

static const char *read_timing(const char *at, act_timing *timing, bool *has_curve) {
    if (take_word(&at, "spring")) {
        bool is_good = take_number(&at, &timing->frequency) && take_number(&at, &timing->damping) &&
                       is_over(at) && timing->frequency >= 0.001 && timing->damping >= 0.001 &&
                       timing->damping <= 1;
        return is_good ? NULL : "a spring is its frequency, above 0, and its damping, up to 1";
    }
    if (!take_number(&at, &timing->seconds) || timing->seconds < 0 || timing->seconds > 1e9) {
        return "expected seconds from 0 to 1000000000, as in \"0.5 s\", or \"spring(3, 0.5)\"";
    }
    if (at[0] == ',' && isdigit((unsigned char)at[1])) {
        return "write the seconds with a point, as in 0.5";
    }
    if (take_word(&at, "ms")) {
        timing->seconds /= 1000;
    } else if (!take_word(&at, "s")) {
        take_word(&at, "seconds");
    }
    *has_curve = !is_over(at);
    return *has_curve ? read_curve(at, timing) : NULL;
}

/* ---- Lines ---- */

static bool is_same_key(const tuning *a, const tuning *b) {
    return a->which == b->which && act__is_same_timing(&a->from, &b->from) &&
           act__is_alike(a->file, b->file) && act__is_alike(a->call, b->call);
}

static const char *finish_tuning(reading *read) {
    if (read->count == 0) {
        return NULL;
    }
    tuning *last = &read->all[read->count - 1];
    const char *fault = NULL;
    for (const tuning *earlier = read->all; earlier < last; earlier++) {
        fault = is_same_key(earlier, last) ? "this call is already tuned above" : fault;
    }
    if (!read->has[FIELD_CALL] || !read->has[FIELD_FROM] || !read->has[FIELD_TO]) {
        fault = "a tuning needs a `call`, a `from` and a `to` after its `file`";
    } else if ((last->from.frequency > 0) != (last->to.frequency > 0)) {
        fault = "`from` and `to` must both be springs, or neither";
    } else if (last->to.frequency == 0 && !read->to_has_curve) {
        double seconds = last->to.seconds;
        last->to = last->from;
        last->to.seconds = seconds;
    }
    last->to_in_text = last->to;
    read->line = fault ? read->first_line : read->line;
    return fault;
}

static const char *begin_tuning(reading *read, const char *file) {
    const char *fault = finish_tuning(read);
    if (fault || read->count == MOST_TUNINGS) {
        return fault ? fault : "there are more than 200 tunings";
    }
    tuning *added = &read->all[read->count++];
    memset(read->has + FIELD_CALL, 0, (FIELDS - FIELD_CALL) * sizeof *read->has);
    read->first_line = read->line;
    file = act__base_name(file);
    act__say(WRITER(added->file), "%s", file);
    return *file && strlen(file) < sizeof added->file ? NULL : "expected a source file's name";
}

static const char *read_field(reading *read, enum field field, const char *value) {
    tuning *last = &read->all[read->count > 0 ? read->count - 1 : 0];
    double number = 0;
    switch (field) {
    case FIELD_VERSION:
        return take_number(&value, &number) && number == 1 && is_over(value)
                   ? NULL
                   : "this release reads only version 1";
    case FIELD_FILE:
        return begin_tuning(read, value);
    case FIELD_CALL:
        act__say(WRITER(last->call), "%s", value);
        return strchr(value, '(') && strlen(value) <= MOST_CALL_BYTES
                   ? NULL
                   : "expected a call of up to 400 bytes, as in act_wait(world, 1)";
    case FIELD_WHICH:
        last->which = take_number(&value, &number) && fabs(number) < 1e6 ? (int)number : 0;
        return last->which > 0 && last->which == number && is_over(value)
                   ? NULL
                   : "expected a whole number from 1";
    case FIELD_FROM:
        return read_timing(value, &last->from, &(bool){false});
    default:
        return read_timing(value, &last->to, &read->to_has_curve);
    }
}

/* `line` is a copy that may be written on, of the text at `offset`. */
static const char *read_line(reading *read, char *line, size_t offset) {
    const char *at = line + strspn(line, " \t");
    if (*at == '\0' || *at == '#') {
        return NULL;
    }
    enum field field = FIELD_VERSION;
    while (field < FIELDS && !take_word(&at, field_names[field])) {
        field = (enum field)(field + 1);
    }
    if (field != FIELD_VERSION && !read->has[FIELD_VERSION]) {
        return "the text must begin with \"version 1\"";
    }
    if (field == FIELDS || (field > FIELD_FILE && read->count == 0)) {
        return "expected `file`, and after it `call`, `which`, `from` and `to`";
    }
    if (field != FIELD_FILE && read->has[field]) {
        return "this is given twice; each tuning begins with `file`";
    }
    read->has[field] = true;
    at += strspn(at, " \t:=");
    char *end = strchr(field == FIELD_CALL && strchr(at, ')') ? strrchr(at, ')') : at, '#');
    end = end ? end : line + strlen(line);
    while (end > at && isspace((unsigned char)end[-1])) {
        end--;
    }
    *end = '\0';
    if (field == FIELD_TO) {
        read->all[read->count - 1].to_begin = offset + (size_t)(at - line);
        read->all[read->count - 1].to_end = offset + (size_t)(end - line);
    }
    return read_field(read, field, at);
}

static const char *read_lines(reading *read, char *text) {
    for (char *line = text + (strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0); *line;) {
        char *end = line + strcspn(line, "\r\n");
        char *next = end + (*end != '\0') + (strncmp(end, "\r\n", 2) == 0);
        *end = '\0';
        read->line++;
        const char *fault = read_line(read, line, (size_t)(line - text));
        if (fault) {
            return fault;
        }
        line = next;
    }
    return finish_tuning(read);
}

/* ---- The whole text ---- */

/* What was tuned in the panel and is not yet in any text would otherwise be lost. */
static const char *keep_edits(const tunings *self, reading *read) {
    for (const tuning *old = self->all; old < self->all + self->count; old++) {
        tuning *same = read->all;
        while (same < read->all + read->count && !is_same_key(same, old)) {
            same++;
        }
        if (same < read->all + read->count) {
            same->has_matched = old->has_matched;
            same->is_edited = old->is_edited && act__is_same_timing(&same->to, &old->to_in_text);
            same->to = same->is_edited ? old->to : same->to;
        } else if (old->is_edited && read->count == MOST_TUNINGS) {
            return "with those made in the panel, there are more than 200 tunings";
        } else if (old->is_edited) {
            read->all[read->count] = *old;
            read->all[read->count++].to_end = 0;
        }
    }
    return NULL;
}

bool act__read_tunings(tunings *self, const char *name, const char *text, size_t size) {
    reading *read = calloc(1, sizeof *read + ACT_TUNINGS_MAX_BYTES + 1);
    const char *fault = !read                          ? "out of memory"
                        : size > ACT_TUNINGS_MAX_BYTES ? "it is over the limit of 65536 bytes"
                        : memchr(text, 0, size)        ? "it is not text; save it as UTF-8"
                                                       : NULL;
    fault = fault ? fault : read_lines(read, memcpy(read + 1, text, size));
    fault = fault ? fault : keep_edits(self, read);
    self->problem[0] = '\0';
    if (fault) {
        int line = read && read->line > 0 ? read->line : 1;
        act__say(WRITER(self->problem), "%.380s:%d: %s", name, line, fault);
    } else {
        memcpy(self->all, read->all, sizeof self->all);
        self->count = read->count;
        act__say(WRITER(self->text), "%.*s", (int)size, text);
        self->has_version = read->has[FIELD_VERSION];
    }
    free(read);
    return !fault;
}

void act__say_timing(writer *out, const act_timing *timing, bool with_curve) {
    act__say(out, "%s", timing->frequency > 0 ? "spring(" : "");
    act__say_number(out, timing->frequency > 0 ? timing->frequency : timing->seconds);
    if (timing->frequency > 0) {
        act__say(out, ", ");
        act__say_number(out, timing->damping);
        act__say(out, ")");
    } else if (timing->has_bezier) {
        for (int i = 0; i < 4; i++) {
            act__say(out, "%s", i == 0 ? " s bezier(" : ", ");
            act__say_number(out, timing->bezier[i]);
        }
        act__say(out, ")");
    } else {
        with_curve |= timing->easing != ACT_EASE_LINEAR;
        act__say(out, " s%s%s", with_curve ? " " : "",
                 with_curve ? act_easing_name(timing->easing) : "");
    }
}

/* Those from the text come first and in its order, so it is copied with each `to` replaced. */
void act__write_tunings(const tunings *self, writer *out) {
    const char *newline = strstr(self->text, "\r\n") ? "\r\n" : "\n";
    const tuning *next = self->all;
    size_t copied = 0;
    for (; next < self->all + self->count && next->to_end > 0; next++) {
        if (next->is_edited) {
            act__say(out, "%.*s", (int)(next->to_begin - copied), self->text + copied);
            act__say_timing(out, &next->to, !act__is_same_curve(&next->from, &next->to));
            copied = next->to_end;
        }
    }
    act__say(out, "%s", self->text + copied);
    if (self->text[0] && !strchr("\r\n", self->text[strlen(self->text) - 1])) {
        act__say(out, "%s", newline);
    }
    if (!self->has_version) {
        act__say(out, "version 1%s", newline);
    }
    for (; next < self->all + self->count; next++) {
        if (act__is_same_timing(&next->from, &next->to)) {
            continue;
        }
        act__say(out, "%sfile  %s%scall  %s%s", newline, next->file, newline, next->call, newline);
        if (next->which > 0) {
            act__say(out, "which %d%s", next->which, newline);
        }
        act__say(out, "from  ");
        act__say_timing(out, &next->from, false);
        act__say(out, "%sto    ", newline);
        act__say_timing(out, &next->to, !act__is_same_curve(&next->from, &next->to));
        act__say(out, "%s", newline);
    }
}
