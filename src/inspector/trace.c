/* The recording as Chrome trace JSON. Bars overlap freely, so each is an "async" pair of events. */
#include "words.h"

/* The length of the well-formed UTF-8 letter that begins here, or 0. */
static int letter_length(const unsigned char *at) {
    int length = *at < 0xc2 || *at > 0xf4 ? 0 : *at < 0xe0 ? 2 : *at < 0xf0 ? 3 : 4;
    int least = *at == 0xe0 ? 0xa0 : *at == 0xf0 ? 0x90 : 0x80;
    int most = *at == 0xed ? 0x9f : *at == 0xf4 ? 0x8f : 0xbf;
    for (int i = 1; i < length; i++, least = 0x80, most = 0xbf) {
        length = at[i] >= least && at[i] <= most ? length : 0;
    }
    return length;
}

static void say_field(writer *out, const char *key, const char *text) {
    act__say(out, "\"%s\":\"", key);
    for (const unsigned char *at = (const unsigned char *)text; *at;) {
        int length = *at < 0x80 ? 1 : letter_length(at);
        if (length == 0 || *at < ' ' || *at == '"' || *at == '\\') {
            act__say(out, "\\u%04x", length == 0 ? 0xfffdu : *at);
        } else {
            act__say(out, "%.*s", length, (const char *)at);
        }
        at += length > 0 ? length : 1;
    }
    act__say(out, "\",");
}

static void say_event(writer *out, const recording *past, const bar *told, char phase,
                      double time) {
    const track *owner = told->track;
    act__say(out, ",\n{");
    say_field(out, "name",
              told->name[0] && owner->kind != ACT_KIND_NONE ? told->name : owner->title.what);
    act__say(out, "\"cat\":\"lane %d\",\"ph\":\"%c\",\"id\":%d,\"ts\":%.0f,\"pid\":1,\"tid\":1",
             owner->lane, phase, (int)(told - past->bars) + 1, time * 1e6);
    if (phase != 'e') {
        act__say(out, ",\"args\":{");
        say_field(out, "outcome", act__account_of_bar(past, owner, told).brief);
        say_field(out, "call", owner->site.call ? owner->site.call : owner->title.what);
        say_field(out, "file", owner->site.file ? owner->site.file : "");
        act__say(out, "\"line\":%d}", owner->site.line);
    }
    act__say(out, "}");
}

void act__write_trace(const recording *past, double now, writer *out) {
    act__say(out, "{\"otherData\":{\"left_out\":%zu},\"traceEvents\":[\n", past->left_out);
    act__say(
        out,
        "{\"name\":\"process_name\",\"ph\":\"M\",\"pid\":1,\"args\":{\"name\":\"actionlist\"}}");
    for (size_t i = 0; i < MOST_BARS; i++) {
        const bar *told = &past->bars[(past->next_bar + i) % MOST_BARS];
        if (told->track && told->track->kind == ACT_KIND_NONE) {
            say_event(out, past, told, 'i', told->begin);
        } else if (told->track) {
            say_event(out, past, told, 'b', told->begin);
            say_event(out, past, told, 'e', told->outcome == OUTCOME_RUNNING ? now : told->end);
        }
    }
    act__say(out, "\n]}\n");
}
