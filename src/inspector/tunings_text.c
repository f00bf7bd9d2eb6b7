/* Tunings as text, which people edit. docs/inspector.md gives the format. */
#include "state.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define OUT_OF_ORDER "a tuning is `file`, `call`, perhaps `which`, `from` and `to`, in that order"
#define DIGITS "0123456789"

/* clang-format off */
enum field { FIELD_VERSION, FIELD_FILE, FIELD_CALL, FIELD_WHICH, FIELD_FROM, FIELD_TO };
/* clang-format on */
static const char *const field_names[] = {"version", "file", "call", "which", "from", "to"};

typedef struct reading {
    char text[ACT_TUNINGS_MAX_BYTES + 1]; /* a copy, which is cut into lines */
    tuning all[MOST_TUNINGS], draft;
    int count, line;
    enum field due; /* on the next line */
} reading;

/* ---- Values. Here and below, a function returns what is wrong, or NULL. ---- */

static bool take_word(const char **at, const char *word) {
    const char *end = act__match(*at, word);
    bool is_whole = end && !isalpha((unsigned char)*end);
    *at = is_whole ? end : *at;
    return is_whole;
}

/* strtod follows the game's locale, so it is given no point: "-1.25" goes to it as "-125e-2". */
static bool take_number(const char **at, double *number) {
    const char *whole = *at + strspn(*at, " \t,(");
    const char *point = whole + (*whole == '-' || *whole == '+');
    point += strspn(point, DIGITS);
    const char *fraction = point + (*point == '.');
    int places = (int)strspn(fraction, DIGITS);
    phrase plain = act__phrase("%.*s%.*se-%d", STRETCH(whole, point), places, fraction, places);
    char *end = NULL;
    *number = strtod(plain.text, &end);
    *at = fraction + places + (tolower((unsigned char)fraction[places]) == 'f');
    return *end == '\0' && end - plain.text < 30 && **at != '.';
}

static bool is_over(const char *at) {
    return at[strspn(at, " \t)")] == '\0';
}

static const char *read_curve(const char *at, act_timing *timing) {
    const char *bare = act__match(at, "ACT_EASE_");
    at = bare ? bare : at;
    timing->easing = ACT_EASE_LINEAR;
    timing->has_bezier = take_word(&at, "bezier");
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

/* If no curve is given, it keeps the one that it has. */
static const char *read_timing(const char *at, act_timing *timing) {
    if (take_word(&at, "spring")) {
        bool is_good = take_number(&at, &timing->frequency) && take_number(&at, &timing->damping) &&
                       is_over(at) && timing->frequency >= 0.001 && timing->damping >= 0.001 &&
                       timing->damping <= 1;
        return is_good ? NULL : "a spring is its frequency, above 0, and its damping, up to 1";
    }
    timing->frequency = 0;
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
    return is_over(at) ? NULL : read_curve(at, timing);
}

/* ---- Lines ---- */

/* The first that has been read for the same call and original timing; or NULL. */
static tuning *find_same(reading *read, const tuning *wanted) {
    for (tuning *next = read->all; next < read->all + read->count; next++) {
        if (next->which == wanted->which && act__is_same_timing(&next->from, &wanted->from) &&
            act__is_alike(next->file, wanted->file) && act__is_alike(next->call, wanted->call)) {
            return next;
        }
    }
    return NULL;
}

static const char *add_draft(reading *read) {
    tuning *draft = &read->draft;
    if ((draft->from.frequency > 0) != (draft->to.frequency > 0)) {
        return "`from` and `to` must both be springs, or neither";
    }
    if (find_same(read, draft)) {
        return "this call is already tuned above";
    }
    if (read->count == MOST_TUNINGS) {
        return "there are more than 200 tunings";
    }
    draft->to_in_text = draft->to;
    read->all[read->count++] = *draft;
    *draft = (tuning){.which = 0};
    return NULL;
}

static const char *read_field(reading *read, enum field field, const char *value) {
    tuning *draft = &read->draft;
    bool is_number = strspn(value, DIGITS) == strlen(value) && strlen(value) < 7;
    switch (field) {
    case FIELD_VERSION:
        return strcmp(value, "1") == 0 ? NULL : "this release reads only version 1";
    case FIELD_FILE:
        value = act__base_name(value);
        act__say(WRITER(draft->file), "%s", value);
        return *value && strlen(value) < sizeof draft->file ? NULL
                                                            : "expected a source file's name";
    case FIELD_CALL:
        act__say(WRITER(draft->call), "%s", value);
        return strchr(value, '(') && strlen(value) <= MOST_CALL_BYTES
                   ? NULL
                   : "expected a call of up to 400 bytes, as in act_wait(world, 1)";
    case FIELD_WHICH:
        draft->which = is_number ? (int)strtol(value, NULL, 10) : 0;
        return draft->which > 0 ? NULL : "expected a whole number from 1";
    case FIELD_FROM:
        return read_timing(value, &draft->from);
    default:
        draft->to_begin = (size_t)(value - read->text);
        draft->to_end = draft->to_begin + strlen(value);
        draft->to = draft->from;
        const char *fault = read_timing(value, &draft->to);
        return fault ? fault : add_draft(read);
    }
}

/* Cuts off a comment and the spaces before it. A # within a call's brackets is the call's own. */
static void trim_line(char *line) {
    char *bracket = act__match(line, "call") ? strrchr(line, ')') : NULL;
    char *comment = strchr(bracket ? bracket : line, '#');
    char *end = comment ? comment : line + strlen(line);
    while (end > line && isspace((unsigned char)end[-1])) {
        end--;
    }
    *end = '\0';
}

static const char *read_line(reading *read, char *line) {
    trim_line(line);
    const char *at = line + strspn(line, " \t");
    if (*at == '\0') {
        return NULL;
    }
    bool skips_which = read->due == FIELD_WHICH && !act__match(at, "which");
    enum field field = skips_which ? FIELD_FROM : read->due;
    if (!take_word(&at, field_names[field])) {
        return field == FIELD_VERSION ? "the text must begin with \"version 1\"" : OUT_OF_ORDER;
    }
    read->due = field == FIELD_TO ? FIELD_FILE : (enum field)(field + 1);
    return read_field(read, field, at + strspn(at, " \t:="));
}

/* ---- The whole text ---- */

/* What was tuned in the panel and is not yet in any text would otherwise be lost. */
static const char *keep_edits(const tunings *self, reading *read) {
    for (const tuning *old = self->all; old < self->all + self->count; old++) {
        tuning *same = find_same(read, old);
        if (same) {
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

static const char *read_text(reading *read, const char *text, size_t size) {
    if (size > ACT_TUNINGS_MAX_BYTES) {
        return "it is over the limit of 65536 bytes";
    }
    if (memchr(text, 0, size)) {
        return "it is not text; save it as UTF-8";
    }
    memcpy(read->text, text, size);
    char *line = read->text + (strncmp(read->text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
    const char *fault = NULL;
    while (*line && !fault) {
        char *end = line + strcspn(line, "\r\n");
        char *next = end + (*end != '\0') + (strncmp(end, "\r\n", 2) == 0);
        *end = '\0';
        read->line++;
        fault = read_line(read, line);
        line = next;
    }
    return !fault && read->due > FIELD_FILE ? "it ends too soon: " OUT_OF_ORDER : fault;
}

const char *act_inspector_read_tunings(act_inspector *inspector, const char *name, const char *text,
                                       size_t size) {
    if (!inspector) {
        return NULL;
    }
    tunings *self = &inspector->tunings;
    reading *read = calloc(1, sizeof *read);
    const char *fault = read ? read_text(read, text, size) : "out of memory";
    fault = fault ? fault : keep_edits(self, read);
    if (fault) {
        int line = read && read->line > 0 ? read->line : 1;
        self->problem = act__phrase("%.380s:%d: %s", name, line, fault);
    } else {
        self->problem = (phrase){""};
        memcpy(self->all, read->all, sizeof self->all);
        self->count = read->count;
        act__say(WRITER(self->text), "%.*s", (int)size, text);
        self->has_version = read->due != FIELD_VERSION;
        act__listen(inspector);
    }
    free(read);
    return fault ? self->problem.text : NULL;
}

/* ---- Writing ---- */

phrase act__timing_text(const act_timing *timing, const act_timing *from) {
    phrase seconds = act__number(timing->seconds);
    const float *bezier = timing->bezier;
    if (timing->frequency > 0) {
        return act__phrase("spring(%s, %s)", act__number(timing->frequency).text,
                           act__number(timing->damping).text);
    }
    if (timing->has_bezier) {
        return act__phrase("%s s bezier(%s, %s, %s, %s)", seconds.text, act__number(bezier[0]).text,
                           act__number(bezier[1]).text, act__number(bezier[2]).text,
                           act__number(bezier[3]).text);
    }
    if (timing->easing == ACT_EASE_LINEAR && act__is_same_curve(timing, from)) {
        return act__phrase("%s s", seconds.text);
    }
    return act__phrase("%s s %s", seconds.text, act_easing_name(timing->easing));
}

static void say_tuning(writer *out, const tuning *made, const char *newline) {
    act__say(out, "%sfile  %s%scall  %s%s", newline, made->file, newline, made->call, newline);
    if (made->which > 0) {
        act__say(out, "which %d%s", made->which, newline);
    }
    act__say(out, "from  %s%s", act__timing_text(&made->from, &made->from).text, newline);
    act__say(out, "to    %s%s", act__timing_text(&made->to, &made->from).text, newline);
}

/* Those from the text come first and in its order, so it is copied with each `to` replaced. */
size_t act_inspector_write_tunings(const act_inspector *inspector, char *buffer, size_t size) {
    if (!inspector) {
        return (size_t)snprintf(buffer, size, "%s", "");
    }
    const tunings *self = &inspector->tunings;
    writer out = {buffer, size, 0};
    const char *newline = strstr(self->text, "\r\n") ? "\r\n" : "\n";
    const char *rest = self->text;
    const tuning *next = self->all;
    for (; next < self->all + self->count && next->to_end > 0; next++) {
        if (next->is_edited) {
            act__say(&out, "%.*s", STRETCH(rest, self->text + next->to_begin));
            act__say(&out, "%s", act__timing_text(&next->to, &next->from).text);
            rest = self->text + next->to_end;
        }
    }
    bool ends_its_line = !self->text[0] || strchr("\r\n", self->text[strlen(self->text) - 1]);
    act__say(&out, "%s%s", rest, ends_its_line ? "" : newline);
    if (!self->has_version) {
        act__say(&out, "version 1%s", newline);
    }
    for (; next < self->all + self->count; next++) {
        if (!act__is_same_timing(&next->from, &next->to)) {
            say_tuning(&out, next, newline);
        }
    }
    return out.length;
}
