#include "calls.h"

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

phrase act__phrase(const char *format, ...) {
    phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

phrase act__number(double number) {
    phrase digits = act__phrase("%.6f", number);
    int whole = (int)strspn(digits.text, "-0123456789");
    const char *fraction = digits.text + strlen(digits.text) - 6;
    int places = 6;
    while (places > 0 && fraction[places - 1] == '0') {
        places--;
    }
    return act__phrase("%.*s%s%.*s", whole, digits.text, places > 0 ? "." : "", places, fraction);
}

phrase act__place_of(site at) {
    return at.file ? act__phrase("%s:%d", act__base_name(at.file), at.line) : (phrase){""};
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
