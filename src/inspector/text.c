#include "text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void act__say(writer *out, const char *format, ...) {
    size_t room = out->length < out->size ? out->size - out->length : 0;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(room > 0 ? out->buffer + out->length : NULL, room, format, arguments);
    va_end(arguments);
    out->length += length > 0 ? (size_t)length : 0;
}

void act__say_number(writer *out, double number) {
    char digits[64];
    snprintf(digits, sizeof digits, "%.6f", number);
    const char *fraction = digits + strlen(digits) - 6;
    int places = 6;
    while (places > 0 && fraction[places - 1] == '0') {
        places--;
    }
    act__say(out, "%.*s%s%.*s", (int)strspn(digits, "-0123456789"), digits, places > 0 ? "." : "",
             places, fraction);
}

/* The comma or closing bracket after the argument at `at`, or the end of the text. */
static const char *end_of_argument(const char *at) {
    char quote = '\0';
    for (int depth = 0; *at && (depth > 0 || quote || (*at != ',' && *at != ')')); at++) {
        if (quote && *at == '\\' && at[1]) {
            at++;
        } else if (quote) {
            quote = (char)(*at == quote ? '\0' : quote);
        } else if (*at == '"' || *at == '\'') {
            quote = *at;
        } else {
            depth += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
        }
    }
    return at;
}

stretch act__argument(const char *call, int number) {
    stretch last[2] = {{0}};
    const char *at = strchr(call, '(');
    for (int i = 0; at && (*at == '(' || *at == ','); i++) {
        const char *begin = at + 1 + strspn(at + 1, " ");
        at = end_of_argument(begin);
        last[1] = last[0];
        last[0] = (stretch){begin, at};
        if (i == number) {
            return last[0];
        }
    }
    return number == -1 || number == -2 ? last[-1 - number] : (stretch){0};
}

void act__say_subject(writer *out, const char *call) {
    stretch about = act__argument(call ? call : "", 1);
    if (about.begin) {
        about.begin += *about.begin == '&';
        /* Of "game->menu.x", the first word says little. */
        const char *rest = about.begin + strcspn(about.begin, "-.,[") + 2;
        if (rest < about.end && rest[-1] == '>' && rest + strcspn(rest, "-.") < about.end) {
            about.begin = rest;
        }
        act__say(out, " %.*s", STRETCH(about));
    }
}

const char *act__match(const char *text, const char *wanted) {
    for (; *wanted; wanted++) {
        if (!isspace((unsigned char)*wanted)) {
            text += strspn(text, " \t\r\n");
            if (tolower((unsigned char)*text++) != tolower((unsigned char)*wanted)) {
                return NULL;
            }
        }
    }
    return text;
}

bool act__is_alike(const char *text, const char *other) {
    return act__match(text, other) && act__match(other, text);
}

const char *act__base_name(const char *path) {
    for (const char *at = path; *at; at++) {
        path = *at == '/' || *at == '\\' ? at + 1 : path;
    }
    return path;
}
