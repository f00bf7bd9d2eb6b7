/* The recording as Chrome trace JSON. Bars overlap freely, so each is an "async" pair of events. */
#include "state.h"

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
    const identity *who = &told->who;
    phrase what = act__what_of(who);
    act__say(out, ",\n{");
    say_field(out, "name", who->name[0] && who->kind != ACT_KIND_NONE ? who->name : what.text);
    act__say(out, "\"cat\":\"lane %d\",\"ph\":\"%c\",\"id\":%d,\"ts\":%.0f,\"pid\":1,\"tid\":1",
             told->lane, phase, (int)(told - past->bars) + 1, time * 1e6);
    if (phase != 'e') {
        act__say(out, ",\"args\":{");
        say_field(out, "outcome", act__explain_bar(past, told).brief.text);
        say_field(out, "call", who->site.call ? who->site.call : what.text);
        say_field(out, "file", who->site.file ? who->site.file : "");
        act__say(out, "\"line\":%d}", who->site.line);
    }
    act__say(out, "}");
}

size_t act_inspector_write_trace(const act_inspector *inspector, char *buffer, size_t size) {
    if (!inspector) {
        return (size_t)snprintf(buffer, size, "%s", "");
    }
    const recording *past = &inspector->past;
    double now = past->tunings->world ? act_now(past->tunings->world) : past->now;
    writer out = {buffer, size, 0};
    act__say(&out, "{\"otherData\":{\"left_out\":%zu},\"traceEvents\":[\n", past->left_out);
    act__say(&out, "{\"name\":\"process_name\",\"ph\":\"M\",\"pid\":1,"
                   "\"args\":{\"name\":\"actionlist\"}}");
    for (size_t i = 0; i < MOST_BARS; i++) {
        const bar *told = &past->bars[(past->next_bar + i) % MOST_BARS];
        if (told->outcome >= OUTCOME_HEARD) {
            say_event(&out, past, told, 'i', told->begin);
        } else if (told->outcome != OUTCOME_NONE) {
            say_event(&out, past, told, 'b', told->begin);
            say_event(&out, past, told, 'e', told->outcome == OUTCOME_RUNNING ? now : told->end);
        }
    }
    act__say(&out, "\n]}\n");
    return out.length;
}
